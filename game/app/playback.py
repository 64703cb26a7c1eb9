"""A record played back, to any moment."""

from bisect import bisect_left, bisect_right

from game.jobs import Job
from game.play.game import Game
from game.play.record import Event, Kind, Record

SLICE = 2000  # events
TRAIL = 700  # milliseconds of the pointer's path on show
_PLACELESS = (Kind.PAUSE, Kind.RESUME, Kind.AWAY, Kind.LET_GO, Kind.HINT, Kind.ODDS, Kind.RETRY)
_SETTINGS = (Kind.TOGGLE_QUESTION_MARKS, Kind.TOGGLE_LEFT_CHORD)


def preparing(record: Record) -> Job["Playback"]:
    """Play the record through once, to find its moves and its end."""
    final, moves = Game(record.up_to(0)), []
    for index, event in enumerate(record.events):
        if final.apply(event).opened:
            moves.append(index)
        if index % SLICE == SLICE - 1:
            yield index / len(record.events)
    return Playback(record, final, moves)


class Playback:
    """`game` is the game after `count` events. Times are from the first opened cell."""

    def __init__(self, record: Record, final: Game, moves: list[int]) -> None:
        self.record = record
        self.final = final
        self.moves = moves  # the events to stop at: at first, those that opened cells
        self._start = record.events[moves[0]].time if moves else 0
        self._times = [event.time - self._start for event in record.events]
        self.length = final.elapsed(final.time)
        self.game, self.count, self.time = Game(record.up_to(0)), 0, 0

    @property
    def at_end(self) -> bool:
        return self.count == len(self._times)

    @property
    def next_move(self) -> int | None:
        """The next of `moves`."""
        number = bisect_left(self.moves, self.count)
        return self.moves[number] if number < len(self.moves) else None

    def seek(self, time: int) -> None:
        time = min(max(time, 0), self.length)
        self.go_before(bisect_right(self._times, time) if time < self.length else len(self._times))
        self.time = time

    def step(self, direction: int) -> None:
        """Go to just before the next move, or the one before; or to the end."""
        stops = [*self.moves, len(self._times)]
        if direction > 0:
            number = min(bisect_right(stops, self.count), len(stops) - 1)
        else:
            number = max(bisect_left(stops, self.count) - 1, 0)
        self.go_before(stops[number])

    def go_before(self, index: int) -> None:
        """Forwards it plays on; backwards it starts again. The pointer's path changes nothing,
        so all of it but the last point is skipped."""
        if index == len(self._times):
            self.game, self.count = self.final, index
        elif index < self.count:
            self.game, self.count = Game(self.record.up_to(0)), 0
        events = self.record.events[self.count : index]
        for event in [event for event in events[:-1] if event.kind is not Kind.MOVE] + events[-1:]:
            self.game.apply(event)
        self.count = index
        self.time = max(self._times[index], 0) if index < len(self._times) else self.length

    def trail(self) -> list[Event]:
        """Where the pointer has lately been, oldest first."""
        placed: list[Event] = []
        for index in reversed(range(max(self.count - 200, 0), self.count)):
            if placed and self._times[index] < self.time - TRAIL:
                break
            if self.record.events[index].kind not in _PLACELESS + _SETTINGS:
                placed.append(self.record.events[index])
        return placed[::-1]
