"""Guesses that no amount of waiting could settle."""
