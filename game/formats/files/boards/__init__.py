"""Other programs' boards and positions."""
