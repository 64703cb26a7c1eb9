"""What a visitor's code may take. docs/lab.md states each of these."""

MAX_SOURCE = 100_000  # bytes
MAX_OUTPUT = 20_000  # characters shown; the rest is dropped
CALL_SECONDS = 5  # for one call, or one move
LARGE_CALL_SECONDS = 20  # for the few cases that test size
CHECK_SECONDS = 120  # for a whole exercise
SEARCH_SECONDS = 30  # for a smaller board on which a bot fails
MAX_GAMES = 1_000_000
MAX_PAGE_GAMES = 2_000
