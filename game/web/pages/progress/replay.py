"""Draws the replay page, and runs its clock."""

from game.app.pages.handover import Handover
from game.app.pages.progress.replay import Replay
from game.app.pages.services import Services
from game.app.playback import Playback
from game.app.result import outcome_of, replay_title
from game.app.tasks import LatestTask
from game.formats.links.link import Link
from game.formats.links.race import race_link
from game.play.record import CELL_SIZE
from game.text import Words, excerpt, say
from game.text.numbers import seconds
from game.web.browser.dom import (
    DomEvent,
    by_id,
    listen,
    on_click,
    options,
    page_address,
    progress_bar,
    set_label,
    set_text,
    show_text,
)
from game.web.pages.progress.link_dialog import LinkDialog
from game.web.pages.progress.review_cards import ReviewCards
from game.web.pages.progress.savings_card import SavingsCard
from game.web.widgets.board_view import BoardView
from game.web.widgets.dialogs import menu
from game.web.widgets.figures import FiguresView
from game.web.widgets.frame_clock import FrameClock
from game.web.widgets.notices import copy, reporting
from game.web.widgets.steps import BoardSteps

FRAME = 25  # milliseconds
_STEP_KEYS = {"ArrowLeft": -1, "ArrowDown": -1, "ArrowRight": 1, "ArrowUp": 1}


class ReplayPage:
    def __init__(self, services: Services) -> None:
        self._replay = replay = Replay(services, self._draw, progress_bar(by_id("replay-progress")))
        self._view = BoardView(by_id("replay-board"), replay.look)
        self._steps = BoardSteps(by_id("replay-steps"), "replay-why", self._view)
        self._figures = FiguresView(by_id("replay-figures"), services.jobs)
        self._cards = ReviewCards(replay)
        self._savings = SavingsCard(replay, services.report)
        self._link_dialog = LinkDialog()
        self._routing = LatestTask(services.report)
        self._clock = FrameClock(
            by_id("replay-speed"), FRAME, lambda: replay.playing, replay.advance
        )
        self._shown: Playback | None = None
        self._slider = slider = by_id("replay-time")
        listen(slider, "input", lambda _: replay.scrub(int(slider.value)))
        listen(slider, "change", lambda _: replay.rest())
        listen(slider, "keydown", self._on_timeline_key)
        listen(by_id("replay-odds"), "change", lambda event: replay.set_odds(event.target.checked))
        on_click("replay-play", self._play_or_pause)
        on_click("replay-back", lambda: replay.step(-1))
        on_click("replay-forward", lambda: replay.step(1))
        on_click("replay-retry", reporting(replay.retry))
        on_click("replay-retry-loss", reporting(replay.retry_loss))
        on_click("replay-summary", self._back_to_summary)
        on_click("replay-route", lambda: self._routing.start(self._play_route()))
        on_click("replay-choose", services.choose_files)
        on_click("replay-link", reporting(self._copy_link))
        on_click("replay-race", reporting(replay.race))
        on_click("replay-challenge", reporting(self._copy_race_link))
        on_click("replay-analyse", reporting(replay.analyse))
        listen(menu("replay"), "click", reporting(self._on_export))

    def show(self, link: Link, handed: Handover) -> None:
        self._replay.open(link, handed.player, handed.summary)

    def hide(self) -> None:
        self._routing.cancel()
        self._savings.cancel()
        self._replay.close()

    def translate(self) -> None:
        self._shown = None
        if self._replay.on_summary:
            self._replay.show_summary()  # for the words on its cells
        self._cards.draw(afresh=True)
        self._savings.draw(afresh=True)
        self._draw()

    def _play_or_pause(self) -> None:
        self._replay.play_or_pause()
        self._clock.start()

    async def _play_route(self) -> None:
        await self._replay.load_route()
        by_id("replay-play").focus()
        self._play_or_pause()

    def _back_to_summary(self) -> None:
        self._replay.show_summary()
        by_id("replay-play").focus(options(preventScroll=True))

    def _on_timeline_key(self, event: DomEvent) -> None:
        if event.key in _STEP_KEYS and not (event.altKey or event.metaKey):
            event.preventDefault()
            self._replay.step(_STEP_KEYS[event.key])

    def _on_export(self, event: DomEvent) -> None:
        if form := getattr(event.target, "value", ""):
            self._replay.export(form)

    def _copy_link(self) -> None:
        if record := self._replay.shared:
            self._link_dialog.share(record)

    def _copy_race_link(self) -> None:
        if record := self._replay.shared:
            copy(page_address() + race_link(record))

    def _draw(self) -> None:
        replay, playback = self._replay, self._replay.playback
        by_id("replay-empty").hidden = not replay.problem
        set_text(by_id("replay-problem"), str(replay.problem or ""))
        by_id("replay-body").hidden = not playback
        if not playback:
            return
        if playback is not self._shown:
            self._shown, player = playback, excerpt(replay.player, 80)
            self._slider.max = playback.length
            if not replay.on_route:
                self._figures.show(playback.final)
                set_text(by_id("replay-title"), replay_title(outcome_of(playback.final)))
                set_text(by_id("replay-player"), player and say("Played by {name}", name=player))
        mode = "route" if replay.on_route else "summary" if replay.on_summary else "moves"
        by_id("replay").setAttribute("data-showing", mode)
        self._cards.draw()
        self._savings.draw()
        set_text(by_id("replay-heading"), replay.heading)
        self._view.show(*playback.record.rules.size[:2])
        set_text(by_id("replay-words"), replay.words)
        by_id("replay-odds-note").hidden = not replay.odds_words
        show_text("replay-odds-note", replay.odds_words)
        self._steps.show(replay.marking)
        self._draw_controls(playback)
        self._draw_pointer(playback)
        if (place := replay.place) and not replay.playing:
            self._view.scroll_to(place)

    def _draw_controls(self, playback: Playback) -> None:
        button, playing = by_id("replay-play"), self._replay.playing
        button.firstElementChild.className = "icon pause" if playing else "icon play"
        set_label(button, Words("Pause") if playing else Words("Play", context="playback"))
        self._slider.value = playback.time
        by_id("replay-cursor").style.left = f"{playback.time / (playback.length or 1):.2%}"
        clock = f"{seconds(playback.time)} / {seconds(playback.length)}"
        self._slider.setAttribute("aria-valuetext", clock)
        set_text(by_id("replay-clock"), clock)
        by_id("replay-retry").disabled = playback.game.over
        by_id("replay-retry-loss").hidden = not self._replay.can_retry_loss
        by_id("replay-analyse").disabled = playback.game.field.cleared

    def _draw_pointer(self, playback: Playback) -> None:
        # At rest on a move, the path would only hide the explanation.
        order, rules = -1 if self._view.turned else 1, playback.record.rules
        still = self._replay.move or self._replay.on_summary
        places = [] if still else [(event.x, event.y) for event in playback.trail()]
        points = ["{} {}".format(*place[::order]) for place in places]
        size = (rules.cols * CELL_SIZE, rules.rows * CELL_SIZE)[::order]
        by_id("replay-pointer").setAttribute("viewBox", "0 0 {} {}".format(*size))
        trail, tip = by_id("replay-pointer").children
        trail.setAttribute("points", " ".join(points))
        tip.setAttribute("d", f"M{points[-1]}h0" if points else "")
