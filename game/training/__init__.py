"""Puzzles, and what is remembered of the answers."""
