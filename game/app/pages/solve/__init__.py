"""The Solve page: what follows from a picture, or from a position set up by hand."""
