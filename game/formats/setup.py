"""What is stored beside a saved game: how the player had set it up, and a label to list it by."""

from typing import NamedTuple

from game.board.cells import Cell, checked_cell
from game.formats.save import rules_document
from game.formats.stored import read_document, typed, write_json
from game.play.rules import MAX_SIDE, Rules
from game.results.daily import END_OF_DATES, checked_date

VERSION = 1
ZOOMS = range(200)
FITTED = 1  # the zoom that shows the whole board, on whatever screen


class Setup(NamedTuple):
    flag_mode: bool = False  # A tap flags, and a hold opens.
    odds: bool = False  # The odds are on show.
    zoom: int = 0  # the size of a cell in pixels; 0 unless the player has zoomed
    centre: Cell | None = None  # the cell in the middle of the view
    cursor: Cell | None = None
    ticks: tuple[Cell, ...] = ()  # cells that a hint has shown to be safe
    rival: str = ""  # the replay of a game that is being raced


class Label(NamedTuple):
    """Describes an unfinished game, so that a list of them need not replay each."""

    rules: Rules
    daily: str | None
    percent: int  # cleared
    time: int  # milliseconds played
    moved_at: int  # milliseconds since 1970
    aside: bool = False  # The player left it for another game.
    unranked: bool = False  # Its board is known, or help was taken.


def write_setup(setup: Setup) -> str:
    return write_json({"version": VERSION, **setup._asdict()})


def read_setup(text: str) -> Setup:
    """The setup, or a ValueError if it is damaged. An absent field takes its default."""
    fields = Setup()._asdict() | read_document(text, VERSION)
    if typed(fields["zoom"], int) not in ZOOMS:
        raise ValueError("the zoom is out of range")
    centre, cursor = (
        None if fields[name] is None else checked_cell(fields[name], MAX_SIDE, MAX_SIDE)
        for name in ("centre", "cursor")
    )
    flag_mode, odds = typed(fields["flag_mode"], bool), typed(fields["odds"], bool)
    ticks = tuple(
        checked_cell(cell, MAX_SIDE, MAX_SIDE) for cell in typed(fields["ticks"] or [], list)
    )
    return Setup(
        flag_mode, odds, fields["zoom"], centre, cursor, ticks, typed(fields["rival"], str)
    )


def write_label(label: Label) -> str:
    return write_json({"version": VERSION, **label._asdict(), "rules": rules_document(label.rules)})


def read_label(text: str) -> Label:
    """The label, or a ValueError if it is damaged."""
    fields = read_document(text, VERSION)
    try:
        label = Label(
            Rules(**fields["rules"]).checked(),
            None if fields["daily"] is None else checked_date(typed(fields["daily"], str)),
            typed(fields["percent"], int),
            typed(fields["time"], int),
            typed(fields["moved_at"], int),
            typed(fields["aside"], bool),
            typed(fields.get("unranked", False), bool),
        )
    except (KeyError, TypeError) as error:
        raise ValueError(f"the label is incomplete: {error}") from None
    if not 0 <= label.moved_at < END_OF_DATES:
        raise ValueError("the label's date is out of range")
    return label
