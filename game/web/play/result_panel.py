"""Draws the result: a card beside the board, or a sheet that can be pulled down."""

from collections.abc import Callable

from pyscript import window

from game.app.pages.play.game_over import GameOver
from game.app.pages.services import Services
from game.play.game import Game
from game.text import Words, say, sentences
from game.web.browser.dom import (
    DomEvent,
    by_id,
    listen,
    on_click,
    page_address,
    set_words,
    show_text,
)
from game.web.play.board import PlayBoard
from game.web.play.card_room import CardRoom
from game.web.widgets.dialogs import menu
from game.web.widgets.figures import FiguresView
from game.web.widgets.notices import announce, copy, reporting

PULL = 24  # pixels that a finger must move the sheet
_FOLLOW_UPS = {
    "why": Words("Show me why"),
    "fair": Words("Tired of luck? Try fair guesses"),
    "race": Words("Compare the two games"),
}


class ResultPanel:
    def __init__(self, services: Services, board: PlayBoard) -> None:
        self.game_over = GameOver(services, self._draw)
        self._services = services
        self._board = board
        self._panel = by_id("result")
        self._room = CardRoom(self._panel, board.view, "result", may_rise=False)
        self._figures = FiguresView(by_id("result-figures"), services.jobs)
        self._shown: Game | None = None
        self._just_ended = False
        self._touched_at = 0.0
        session = services.session
        session.on_ended.append(lambda _: setattr(self, "_just_ended", True))
        menu("result")
        on_click("play-again", lambda: self._play(session.new_game))
        on_click("same-board", lambda: self._play(session.same_board))
        on_click("undo", lambda: self._play(self.game_over.undo))
        on_click("review", self.game_over.review)
        on_click("share", lambda: copy(self.game_over.shared_text(page_address())))
        on_click("copy-link", lambda: copy(page_address() + session.link()))
        on_click("challenge", reporting(self._copy_race_link))
        on_click("follow-up", self.game_over.follow)
        on_click("result-grip", lambda: self._lower(not self._panel.hasAttribute("data-lowered")))
        listen(window, "resize", lambda _: self._make_room())
        listen(by_id("result-figures"), "click", lambda _: self._make_room())
        listen(self._panel, "touchstart", self._on_touch, passive=True)
        listen(self._panel, "touchmove", self._on_touch, passive=True)

    def translate(self) -> None:
        self._figures.translate()
        self._draw()

    def _draw(self) -> None:
        over = self.game_over
        self._panel.hidden = not over.summary
        self._board.tick(over.ticked, over.clues)
        if not over.summary:
            self._shown, self._just_ended = None, False
            self._make_room()
            return
        card = over.card
        self._panel.setAttribute("data-tone", card.tone)
        show_text("result-title", card.badge)
        show_text("result-figure", card.figure)
        show_text("result-unit", card.unit)
        show_text("result-detail", card.line)
        show_text("result-comment", over.comment)
        by_id("follow-up").hidden = not over.follow_up
        show_text("follow-up", over.follow_up and say(_FOLLOW_UPS[over.follow_up]))
        by_id("result-finding").hidden = not over.comment
        lost = by_id("result-shares").hidden = card.tone == "lost"
        set_words(
            by_id("result-finding-title"),
            Words("Why you lost") if lost else Words("Where the time went"),
        )
        self._draw_shares()
        by_id("undo").hidden, by_id("share").hidden = not over.can_undo, over.can_undo
        if card.tone == "record" and self._just_ended:
            self._just_ended = False
            self._board.effects.play("record")
        if over.game is not self._shown:
            self._shown = over.game
            self._lower(False)
            self._figures.show(over.game)
            by_id("result-figures").hidden = over.game.record.rules.level == "beginner"
            announce(sentences(*over.headline))
        self._make_room()

    def _make_room(self) -> None:
        """Keep the sheet off the move that lost, and off the cells that were safe."""
        over, cells = self.game_over, []
        if over.summary and over.game.field.exploded:
            cells = [*over.game.last_result.aimed_at, *over.ticked, *over.clues]
        self._room.keep_clear(cells)

    def _draw_shares(self) -> None:
        bar = by_id("result-shares")
        if review := self.game_over.reviewed:
            from game.app.pages.review_figures import time_shares  # late, as is the review
            from game.web.widgets.shares import draw_shares

            draw_shares(bar, None, time_shares(review))
        else:
            bar.replaceChildren()

    def _copy_race_link(self) -> None:
        from game.app.pages.sharing import own_race_link  # late, to keep it out of start-up

        copy(page_address() + own_race_link(self._services))

    def _on_touch(self, event: DomEvent) -> None:
        height = event.touches.item(0).clientY
        if event.type == "touchstart":
            self._touched_at = height
        elif abs(height - self._touched_at) > PULL and not self._panel.scrollTop:
            self._lower(height > self._touched_at)
            self._touched_at = height

    def _lower(self, lowered: bool) -> None:
        self._panel.toggleAttribute("data-lowered", lowered)
        by_id("result-grip").setAttribute("aria-expanded", str(not lowered).lower())
        self._make_room()

    def _play(self, begin: Callable[[], None]) -> None:
        begin()
        # The button that had the focus has just been hidden.
        game, view = self.game_over.game, self._board.view
        view.focus(game.record.start if game.record.start and game.untouched else view.cursor)
