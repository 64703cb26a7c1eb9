"""The names of patterns, and the simplest reasoning that decides a cell."""
