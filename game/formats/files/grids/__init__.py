"""Grids as people type or paste them."""
