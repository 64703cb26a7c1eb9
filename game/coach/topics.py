"""What the coach counts time and losses under, besides the skills."""

SEARCHING = "searching"  # plain moves far from the last, in `Review.spent` and as a leak
WASTED = "wasted-clicks"
HELP = "help"  # moves that were not the player's own

CLICKING = "clicking"  # the hand, near the last click
TRAVEL = "travel"  # the hand, on a jump
READING = "reading"  # thought before a plain move nearby
FINDING = "finding"  # thought before a plain move after a jump
PATTERN_TIME = "patterns"  # thought before a move that needs two numbers or more
GUESSING = "guessing"  # thought before a guess
PARTS = (CLICKING, TRAVEL, READING, FINDING, PATTERN_TIME, GUESSING, WASTED)

SPEED, WINS = GOALS = ("speed", "wins")
LOSS_KINDS = ("luck", "needless", "blunder")
