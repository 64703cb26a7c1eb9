"""The kinds of reasoning that a move can need."""

SINGLE = "single"
PATTERNS = ("1-1", "hole", "1-2", "1-2-1", "1-2-2-1", "overlap")  # of two numbers
CHAIN = "chain"
COUNT = "count"
GUESS = "guess"
SKILLS = (SINGLE, *PATTERNS, CHAIN, COUNT, GUESS)  # from easy to hard
# How hard each is taken to be, before reductions, steps and distractions. Ratings use this scale.
BASE_DIFFICULTY = dict(
    zip(SKILLS, (600, 850, 900, 950, 1000, 1050, 1250, 1500, 1400, 1300), strict=True)
)
REDUCED = "reduced"  # taking known mines away, which can be drilled and taught as a skill can
