"""How large a board can be studied whole."""

# The limit of odds, planned guesses, the rules for guesses, reviews, races and ZiNi.
MAX_STUDIED_CELLS = 40_000
