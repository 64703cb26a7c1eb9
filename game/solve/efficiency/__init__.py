"""Playing for the fewest clicks, from the position alone."""
