"""The lab's page for writing Python."""
