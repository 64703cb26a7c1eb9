"""The bar above the board: mines left, new game, clock and pause."""

from game.app.session import Session
from game.board.cells import Cell
from game.play.game import Status
from game.text import Words
from game.web.browser.dom import Timer, by_id, on_click, set_label, set_text


class PlayBar:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._mines_left = by_id("mines-left")
        self._clock, self._face = by_id("clock"), by_id("new-game")
        self._left = 0
        self._ticker = Timer(self._tick)
        self._shown: tuple[Status, bool] | None = None
        on_click("new-game", session.new_game)
        on_click("pause", session.toggle_pause)

    def game_replaced(self) -> None:
        self._shown = None
        digits = len(str(self._session.game.record.rules.mines))
        by_id("play").style.setProperty("--digits", max(digits, 2))
        self.game_changed([])

    def game_changed(self, cells: list[Cell]) -> None:
        game = self._session.game
        mood = game.status, bool(self._session.pressed())
        status_changed = not self._shown or game.status is not self._shown[0]
        if status_changed or (cells and game.mines_left != self._left):
            self._left = game.mines_left
            set_text(self._mines_left, str(self._left))
        if mood != self._shown:
            self._shown = mood
            self._face.setAttribute("data-mood", "tense" if mood[1] else game.status.value)
        if status_changed:
            pause = by_id("pause")
            pause.disabled = game.status not in (Status.PLAYING, Status.PAUSED)
            paused = game.status is Status.PAUSED
            pause.firstElementChild.className = "icon play" if paused else "icon pause"
            set_label(pause, Words("Resume") if paused else Words("Pause"))
            self._tick()

    def _tick(self) -> None:
        elapsed = self._session.elapsed
        set_text(self._clock, str(elapsed // 1000))
        if self._session.game.status is Status.PLAYING:
            self._ticker.start(1000 - elapsed % 1000)
        else:
            self._ticker.stop()
