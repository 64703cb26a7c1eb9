"""What a review needs and no replay format has a field for, as one line of text.

A place in the game is a count of the moves that changed the board, which an export keeps.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator

from game.board.cells import checked_cell
from game.formats.files.opened import Opened
from game.formats.files.recording import STEPS_PER_YIELD
from game.jobs import Job
from game.play.game import Game
from game.play.record import Event, Kind, Record

KEY = "PlayNotes"
VERSION = 1
_ASKED = (Kind.HINT, Kind.ODDS)

Notes = dict[str, list[int]]


def write_notes(record: Record) -> str:
    """Such as `version=1 start=4,4 hint=3,2100`; empty if there is nothing to say."""
    notes = _help_and_mercy(record) | {"start": list(record.start or ())}
    if record.rules.terrain is not None and record.rules.seed is not None:
        notes["terrain"] = [record.rules.terrain, record.rules.seed]
    fields = [f"{name}={','.join(map(str, values))}" for name, values in notes.items() if values]
    return " ".join([f"version={VERSION}", *fields]) if fields else ""


def applying_notes(opened: Opened, text: bytes) -> Job[Opened]:
    """The game with its notes put back. Damaged ones are passed over, as other programs do."""
    if not (text and opened.record):
        return opened
    try:
        pairs = (field.split("=") for field in text.decode().lower().split())
        notes = {name: [int(value) for value in values.split(",")] for name, values in pairs}
        if notes.get("version") != [VERSION]:
            return opened
        record = _head(opened.record, notes)
        asked = sorted(
            (moves, time, kind)
            for kind in _ASKED
            for values in [notes.get(kind, [])]
            for moves, time in zip(values[::2], values[1::2], strict=True)
        )
    except ValueError:
        return opened
    events = [event for event in opened.record.events if event.kind is not Kind.ODDS]
    for count, _ in enumerate(_restoring(record, events, notes, deque(asked)), 1):
        if not count % STEPS_PER_YIELD:
            yield 1
    unplaced = len(events) < len(opened.record.events) and not any(
        event.kind in (*_ASKED, Kind.AUTO_OPEN) for event in record.events
    )
    return opened._replace(record=record.with_help() if unplaced else record)


def _help_and_mercy(record: Record) -> Notes:
    game, moves, spared = Game(record.up_to(0)), 0, set(record.spared)
    notes: Notes = {name: [] for name in (*_ASKED, "auto", "spared")}
    for index, event in enumerate(record.events):
        result = game.apply(event)
        if result.recorded and event.kind in _ASKED:
            notes[event.kind] += moves, game.elapsed(event.time)
        elif result.marked and game.untouched:  # An export leaves out all that came before.
            moves, notes["auto"] = 0, []
            for kind in _ASKED:
                notes[kind] = [0] * len(notes[kind])
        elif result.opened or result.marked:
            if (event.kind is Kind.AUTO_OPEN) != len(notes["auto"]) % 2:
                notes["auto"].append(moves)  # The auto-player takes over, or hands back.
            if index in spared:
                notes["spared"].append(moves)
            moves += 1
    return notes


def _head(record: Record, notes: Notes) -> Record:
    head = record.up_to(0)
    if "start" in notes:
        head.start = checked_cell(notes["start"], head.rules.rows, head.rules.cols)
    if "terrain" in notes:
        stickiness, seed = notes["terrain"]
        head.rules = head.rules._replace(terrain=stickiness, seed=seed).checked()
    return head


def _restoring(
    record: Record, events: list[Event], notes: Notes, asked: deque[tuple[int, int, Kind]]
) -> Iterator[None]:
    """Fill the record with these events, and with the help that came between them."""
    game, told, moves = Game(record.up_to(0)), record.events, 0
    turns, spared = sorted(notes.get("auto", [])), set(notes.get("spared", []))
    press: int | None = None  # where the left button went down, if no other has moved since
    for event in events:
        result = game.apply(event)
        changed = bool(result.opened or result.marked)
        automatic = changed and bisect_right(turns, moves) % 2 and event.kind is Kind.LEFT_UP
        if automatic and press is not None and not result.is_chord:
            told[press] = told[press]._replace(kind=Kind.MOVE)
            event = event._replace(kind=Kind.AUTO_OPEN)
        now = moves, game.elapsed(event.time)
        while asked and (asked[0][:2] <= now or (changed and asked[0][0] == moves)):
            told.append(Event(event.time, asked.popleft()[2]))
        if changed and moves in spared and record.rules.guesses:
            record.spared.append(len(told))
        if event.kind is not Kind.MOVE:
            press = len(told) if event.kind is Kind.LEFT_DOWN else None
        told.append(event)
        moves += changed
        yield
