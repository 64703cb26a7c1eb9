"""Controllers of what surrounds a game."""
