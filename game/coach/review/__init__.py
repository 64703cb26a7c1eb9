"""What the coach finds in one game."""
