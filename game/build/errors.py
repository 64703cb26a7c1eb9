"""The error that the command line reports without a traceback."""


class CommandError(Exception):
    """Something the user can put right. The message says how."""
