"""The command line as Windows would call it, imitated."""

import errno
import io
import json
import sys

import pytest

from game.cli import main as cli
from game.cli import windows

BOARD = "*..\n...\n..*\n"


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(windows, "IS_WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for name in ("a[1].txt", "a1.txt", "b.txt"):
        (tmp_path / name).write_text(BOARD)
    return tmp_path


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("*.txt", ["a1.txt", "a[1].txt", "b.txt"]),
        ("?.txt", ["b.txt"]),
        ("a[1]*", ["a[1].txt"]),
        ("~/b.*", ["b.txt"]),
        ('b.txt"', ["b.txt"]),
    ],
)
def test_file_arguments_are_expanded(folder, capsys, typed, names):
    assert cli.main(["inspect", "--json", typed]) == 0
    assert len([*map(json.loads, capsys.readouterr().out.splitlines())]) == len(names)
    assert [path.name for path in windows.expanded([windows.typed_path(typed)])] == names


@pytest.mark.parametrize("command", ["inspect", "review", "insights"])
def test_a_pattern_that_matches_nothing_is_named(capsys, command):
    assert cli.main([command, "*.avf"]) == 1
    assert capsys.readouterr().err == "minesweeper: no file matches *.avf\n"


def test_a_closed_pipe_ends_the_command_quietly(folder, monkeypatch, capsys):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((folder / "out").open("wb")) as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        assert cli.main(["inspect", "b.txt"]) == 141
    assert capsys.readouterr().err == ""
    assert not windows.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a|b"))


def test_a_folder_that_the_code_page_cannot_spell_is_still_reported(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(cli, "publish", lambda *_: None)
    assert cli.main(["build", "扫雷"]) == 0
    assert stream.buffer.getvalue().strip() == rb"Wrote the site to \u626b\u96f7"
