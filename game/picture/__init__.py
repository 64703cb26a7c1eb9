"""Reads a board from a screenshot of any Minesweeper. docs/pictures.md gives the method."""
