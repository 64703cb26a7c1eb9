"""What the coach finds in many games."""
