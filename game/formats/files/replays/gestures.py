"""Retells a game with only what every replay format has: a pointer and three buttons.

A gesture lasts from a press until all the buttons are up. One that any program would take the
same way is kept as it is. In any other, each move becomes a click of its own.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.game import Game
from game.play.mouse import Move
from game.play.record import Event, Kind, Record

_CLICKS = {
    Move.OPEN: (Kind.LEFT_DOWN, Kind.LEFT_UP),
    Move.FLAG: (Kind.RIGHT_DOWN, Kind.RIGHT_UP),
    Move.CHORD: (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP),
    Move.CHORD_FROM_RIGHT: (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP),
}
_BUTTONS = frozenset(kind for click in _CLICKS.values() for kind in click) | {Kind.SHIFT_LEFT_DOWN}
_CHORDS = (Move.CHORD, Move.CHORD_FROM_RIGHT)
_RIGHT_BUTTON = 2


class Retold(NamedTuple):
    game: Game  # the original, played to its end
    events: list[Event]  # never empty; of the mouse, or toggles of question marks
    question_marks: bool  # the setting before the first event
    questioned: bool  # a question mark was placed


class _Step(NamedTuple):
    event: Event
    move: Move | None = None
    portable: bool = True


def retell(record: Record) -> Retold:
    """Fiddling with an untouched board is left out, since programs count it differently."""
    game = Game(record.up_to(0))
    events: list[Event] = []
    gesture: list[_Step] = []
    question_marks, questioned = record.question_marks, False
    place = 0, 0
    for event in record.events:
        if game.untouched and not gesture:
            events.clear()
            question_marks, questioned = game.question_marks, False
        held = game.mouse.buttons
        result = game.apply(event)
        if not result.recorded:
            continue
        if result.move or event.kind is Kind.MOVE or event.kind in _BUTTONS:
            place = event.x, event.y
        if result.move and game.untouched:  # All so far is undone, though a button may be held.
            events.clear()
            gesture = [_Step(event._replace(kind=Kind.MOVE), portable=False)]
            question_marks, questioned = game.question_marks, False
        else:
            gesture.append(_step(game, event, result.move, place, held))
        questioned = questioned or bool(game.field.questions)
        if not game.mouse.buttons:
            events += _told(gesture, record)
            gesture.clear()
    events += _told(gesture, record)
    return Retold(game, events or [Event(0, Kind.MOVE)], question_marks, questioned)


def _step(game: Game, event: Event, move: Move | None, place: tuple[int, int], held: int) -> _Step:
    """What an event has just done, given the buttons that were held before it."""
    kind, changed = event.kind, game.mouse.buttons != held
    if kind is Kind.MOVE:
        return _Step(event)
    if kind not in _BUTTONS or not changed:
        kept = kind if kind is Kind.TOGGLE_QUESTION_MARKS else Kind.MOVE
        return _Step(Event(event.time, kept, *place), move, portable=not (move or changed))
    if kind is Kind.SHIFT_LEFT_DOWN:
        event = event._replace(kind=Kind.LEFT_DOWN)
    left_chord = kind is Kind.LEFT_UP and move is Move.CHORD and not held & _RIGHT_BUTTON
    # Off the board, Metasweeper's library takes no middle release, and nothing before the start.
    unheard = kind is Kind.MIDDLE_UP or game.first_cell is None
    lost = unheard and game.record.cell_at(*place) is None
    return _Step(event, move, portable=not (left_chord or lost))


def _told(gesture: list[_Step], record: Record) -> list[Event]:
    if all(step.portable for step in gesture):
        return [step.event for step in gesture]
    first, last = gesture[0].event, gesture[-1].event
    if (
        (first.kind, last.kind) == (Kind.LEFT_DOWN, Kind.LEFT_UP)
        and gesture[-1].move is Move.CHORD
        and not any(step.move or step.event.kind in _BUTTONS for step in gesture[1:-1])
        and record.cell_at(last.x, last.y)
    ):  # a chord with the left button alone, which can keep its timing
        between = [step.event for step in gesture[1:-1]]
        return [first._replace(kind=Kind.MIDDLE_DOWN), *between, last._replace(kind=Kind.MIDDLE_UP)]
    return list(_separate_clicks(gesture, record))


def _separate_clicks(gesture: list[_Step], record: Record) -> Iterator[Event]:
    moves = [step.move for step in gesture]
    right_press = 0
    for index, (event, move, _) in enumerate(gesture):
        if move is Move.FLAG and event.kind is Kind.RIGHT_DOWN:
            right_press = index
        elif move is Move.CHORD_FROM_RIGHT:
            moves[right_press] = None  # It was half of this chord, and flagged nothing.
    for (event, _, _), move in zip(gesture, moves, strict=True):
        if move and (move not in _CHORDS or record.cell_at(event.x, event.y)):
            yield from (event._replace(kind=kind) for kind in _CLICKS[move])
        else:
            yield event._replace(kind=Kind.MOVE) if event.kind in _BUTTONS else event
