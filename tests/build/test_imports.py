import pytest

from game.build.errors import CommandError
from game.build.imports import library_needs

SOURCE = b"""
import js, json
from game.board import cells
from . import sibling

def later(data):
    from urllib import parse
    import pyodide.ffi
    return data.decode("cp1252") + "covered"
"""


def test_finds_imports_at_any_depth_and_codecs_by_name():
    assert library_needs({"game/x.py": SOURCE}) == {
        "modules": ["json", "pyodide.ffi", "urllib"],
        "members": ["urllib.parse"],
        "codecs": ["cp1252"],
    }


def test_a_syntax_error_names_its_place():
    with pytest.raises(CommandError, match=r"game/x\.py, line 2"):
        library_needs({"game/x.py": b"\ndef ("})
