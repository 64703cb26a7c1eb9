"""The lab's pages for writing Python: the exercises and the arena."""
