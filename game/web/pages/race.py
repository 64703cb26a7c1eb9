"""Draws the race page, and runs its clock."""

from functools import partial

from game.app.pages.handover import Handover
from game.app.pages.play.race import Race
from game.app.pages.services import Services
from game.app.pages.sharing import own_race_link
from game.app.result import outcome_of, replay_title
from game.formats.links.link import Link
from game.text import Words, say
from game.text.numbers import seconds
from game.web.browser.dom import (
    by_id,
    listen,
    on_click,
    page_address,
    progress_bar,
    set_label,
    show_text,
    template,
)
from game.web.widgets.board_view import BoardView
from game.web.widgets.frame_clock import FrameClock
from game.web.widgets.notices import copy, reporting

FRAME = 40  # milliseconds
SIDES = ("you", "rival")


class RacePage:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._race = race = Race(services, self._draw, progress_bar(by_id("race-progress")))
        self._boards = [
            BoardView(by_id(f"race-{name}"), partial(race.look, side))
            for side, name in enumerate(SIDES)
        ]
        self._clock = FrameClock(
            by_id("race-speed"),
            FRAME,
            lambda: race.playing,
            lambda passed: race.seek(race.time + passed),
        )
        self._lines: list[tuple[str, str]] = []
        listen(by_id("race-time"), "input", lambda event: race.seek(int(event.target.value)))
        on_click("race-play", self._play_or_pause)
        on_click("race-again", self._again)
        on_click("race-reply", reporting(self._copy_link))

    def show(self, link: Link, handed: Handover) -> None:
        self._race.open()

    def hide(self) -> None:
        self._race.close()

    def translate(self) -> None:
        self._draw()

    def _again(self) -> None:
        self._services.session.same_board()
        self._services.go_to("#page=play")

    def _copy_link(self) -> None:
        copy(page_address() + own_race_link(self._services))

    def _play_or_pause(self) -> None:
        self._race.play_or_pause()
        self._clock.start()

    def _draw(self) -> None:
        race = self._race
        by_id("race-empty").hidden, by_id("race-body").hidden = not race.problem, not race.playbacks
        if not race.playbacks:
            return
        show_text("race-verdict", race.verdict)
        for name, board, playback in zip(SIDES, self._boards, race.playbacks, strict=True):
            board.show(*playback.record.rules.size[:2])
            outcome = outcome_of(playback.final)
            helped = say("With help") if outcome.assisted else ""
            show_text(
                f"race-{name}-result", " · ".join(filter(None, (replay_title(outcome), helped)))
            )
        slider, button = by_id("race-time"), by_id("race-play")
        slider.max, slider.value = race.length, race.time
        slider.setAttribute("aria-valuetext", seconds(race.time))
        show_text("race-clock", seconds(race.time))
        button.firstElementChild.className = "icon pause" if race.playing else "icon play"
        set_label(button, Words("Pause") if race.playing else Words("Play", context="playback"))
        if race.gain_lines != self._lines:
            self._lines = race.gain_lines
            rows = [template("gain").cloneNode(True) for _ in self._lines]
            for row, line in zip(rows, self._lines, strict=True):
                row.firstElementChild.textContent, row.lastElementChild.textContent = line
            by_id("race-gains").replaceChildren(*rows)
        by_id("race-even").hidden = bool(self._lines)
