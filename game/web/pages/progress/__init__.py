"""Draws the Progress pages."""
