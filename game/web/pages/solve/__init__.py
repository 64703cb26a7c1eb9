"""Draws the Solve page."""
