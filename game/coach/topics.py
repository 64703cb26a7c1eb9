"""What the coach counts time and losses under, besides the skills."""

SEARCHING = "searching"
WASTED = "wasted-clicks"
HELP = "help"  # moves that were not the player's own

LOSS_KINDS = ("luck", "needless", "blunder")
