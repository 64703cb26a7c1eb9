"""Reads a file that is known to hold one thing."""

from game.formats.files.detect import reading_contents


def opening_file(data, *, mines=None, notation=None):
    """A job, whose result is the file's first replay, board or position."""
    return (yield from reading_contents(data)).settled(mines, notation)[0]
