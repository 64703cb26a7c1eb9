"""Controllers of the lab's pages."""
