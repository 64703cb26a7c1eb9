"""Holds a game's input while its rule for guesses waits for the solver's code."""

from collections.abc import Callable

from game.app.tasks import Code, spawn
from game.play.game import Game
from game.play.record import Event, Kind


def needs_judging(game: Game, event: Event) -> bool:
    """Whether the event would open a cell under a rule for guesses."""
    record = game.record
    if not record.rules.guesses or event.kind is Kind.MOVE:
        return False
    cells = game.targets(event)
    return bool(cells and (record.layout or record.start not in (None, *cells)))


class HeldInput:
    """Once the code has come, each event goes to `feed`, if its game is still `current`."""

    def __init__(
        self, code: Code, current: Callable[[], Game], feed: Callable[[Kind, int, int], object]
    ) -> None:
        self._code, self._current, self._feed = code, current, feed
        self._held: list[tuple[Game, Event]] = []

    def takes(self, event: Event) -> bool:
        """Hold the event if it must wait, and say so."""
        game = self._current()
        if not self._held:
            if not needs_judging(game, event) or self._code.is_here:
                return False
            spawn(self._release())
        self._held.append((game, event))
        return True

    async def _release(self) -> None:
        came = await self._code.arrival()
        held, self._held = self._held, []
        for game, event in held:
            if game is self._current():
                playable = came or not needs_judging(game, event)
                self._feed(event.kind if playable else Kind.LET_GO, event.x, event.y)
