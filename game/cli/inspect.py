"""Describes replay, board and position files, and screenshots."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from game.board.limits import MAX_STUDIED_CELLS
from game.cli.picture import is_picture, read_picture
from game.cli.terminal import report_unread, show
from game.formats.files.detect import reading_contents
from game.formats.files.opened import MAX_FILE_BYTES, Contents, NoCountError, Opened, UnclearError
from game.jobs import finish
from game.picture.screenshot import SIDES, Screenshot
from game.play.game import Game, Status
from game.play.record import Record
from game.play.rules import Rules
from game.results.metrics import measure
from game.results.zini import counting_zini
from game.text import InputError

Description: TypeAlias = dict[str, str | int | bool]

_LABELS = {
    "3bv": "3BV",
    "zini": "ZiNi",
    "solved_3bv": "solved 3BV",
    "time_ms": "time in ms",
    "left": "left clicks",
    "right": "right clicks",
    "double": "double clicks",
    "effective": "effective clicks",
}


def inspect_files(
    paths: Iterable[Path], *, as_json: bool, mines: int | None = None, notation: str | None = None
) -> bool:
    """Describe each file, or say why not. True if all of them could be read."""
    all_read = True
    for path in paths:
        try:
            picture = read_picture(path) if is_picture(path) else None
            contents = [] if picture else _settled(path, mines, notation)
        except (ValueError, OSError) as error:
            report_unread(path, error)
            all_read = False
            continue
        if picture:
            _show_picture(path, picture, as_json)
        for opened in contents:
            if as_json:
                show(json.dumps(describe(opened)), sys.stdout)
            else:
                _show_table(path, opened)
    return all_read


def contents_of(path: Path) -> Contents:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)  # A pipe has no size to ask for.
    return finish(reading_contents(data))


def _settled(path: Path, mines: int | None, notation: str | None) -> list[Opened]:
    """All that a file holds. The error for a file that needs an option names that option."""
    contents = contents_of(path)
    try:
        return contents.settled(mines, notation)
    except (NoCountError, UnclearError) as error:
        choices = " or ".join(f"--notation {each.notation}" for each in contents.readings)
        option = choices if isinstance(error, UnclearError) else "--mines N"
        raise InputError("{reason} Add {option}.", reason=error, option=option) from None


def describe(opened: Opened) -> Description:
    """The figures that apply: a position has only its size, and a board has no play."""
    layout, sketch = opened.layout, opened.sketch
    description: Description = {"format": opened.format}
    if sketch:
        description |= {"rows": len(sketch.rows), "cols": len(sketch.rows[0])}
        description["mines"] = sketch.mines
    if layout is None or opened.format == "mine":
        return description
    rules = Rules(layout.rows, layout.cols, layout.mine_count)
    game = Game(opened.record or Record(rules, layout))
    figures = measure(game)
    description |= {"rows": rules.rows, "cols": rules.cols, "mines": rules.mines}
    description |= {"3bv": figures.bbbv, "openings": figures.openings, "islands": figures.islands}
    if rules.rows * rules.cols <= MAX_STUDIED_CELLS:
        description["zini"] = finish(counting_zini(layout))
    if opened.record:
        description |= {
            "solved_3bv": figures.solved_bbbv,
            "time_ms": figures.time,
            "won": game.status is Status.WON,
            "left": figures.left,
            "right": figures.right,
            "double": figures.double,
            "effective": figures.effective,
        }
    return description


def _show_picture(path: Path, found: Screenshot, as_json: bool) -> None:
    size = {"format": "picture", "rows": len(found.rows), "cols": len(found.rows[0])}
    cut, doubtful = [side for side in SIDES if side in found.cut], sorted(found.doubtful)
    if as_json:
        rest = {"position": found.rows, "doubtful": doubtful, "cut": cut, "box": found.box}
        show(json.dumps(size | rest), sys.stdout)
        return
    show(str(path), sys.stdout)
    notes = {"may be cut at": ", ".join(cut), "doubtful cells": " ".join(map(str, doubtful))}
    for label, value in (size | notes).items():
        show(f"  {label:<18}{value or 'none'}", sys.stdout)
    for row in found.rows:
        show(f"  {row}", sys.stdout)


def _show_table(path: Path, opened: Opened) -> None:
    show(str(path), sys.stdout)
    for key, value in (describe(opened) | {"player": opened.player}).items():
        shown = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        if shown:
            show(f"  {_LABELS.get(key, key):<18}{shown}", sys.stdout)
