"""Other programs' replays, read and written."""
