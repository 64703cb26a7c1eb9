"""What a finished game amounts to: its figures, its summary, and how it compares with others."""
