"""All that can be said of a position that may be cropped, uncounted or partly misread."""
