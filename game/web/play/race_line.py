"""Draws the race's bar. Its controller is loaded only when there may be a race."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.app.pages.services import Services
from game.board.cells import Cell
from game.play.game import Status
from game.web.browser.dom import Timer, by_id, set_text

if TYPE_CHECKING:
    from game.app.pages.play.race_bar import RaceBar

TICK = 250  # milliseconds


class RaceLine:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._ticker = Timer(self._draw)
        self._wanted = self._ticking = False

    @cached_property
    def _bar(self) -> "RaceBar":
        from game.app.pages.play.race_bar import RaceBar

        return RaceBar(self._services, self._draw)

    def game_replaced(self) -> None:
        session, code = self._services.session, self._services.code
        wanted = session.setup.rival or session.preferences.settings.pace_bar
        self._wanted = bool(wanted and code.is_here)
        if wanted and not code.is_here:
            code.then(self.game_replaced)
        self._ticking = False
        if self._wanted:
            self._ticker.stop()
            self._bar.find_rival()
        else:
            self._draw()

    def game_changed(self, cells: list[Cell]) -> None:
        if self._wanted and not self._ticking:  # While it ticks, a click spends nothing on it.
            self._draw()

    def _draw(self) -> None:
        element = by_id("race-bar")
        element.hidden = hidden = not (self._wanted and self._bar.rival)
        self._ticking = not hidden and self._services.session.game.status is Status.PLAYING
        self._ticker.start(TICK) if self._ticking else self._ticker.stop()
        if not hidden:
            words, _, own_lane, name, other_lane = element.children
            set_text(words, self._bar.words)
            set_text(name, self._bar.rival_name)
            for lane, share in zip((own_lane, other_lane), self._bar.shares, strict=True):
                lane.style.setProperty("--done", f"{share:.1%}")
