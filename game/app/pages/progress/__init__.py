"""Controllers of the Progress pages."""
