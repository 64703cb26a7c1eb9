"""Puts the play page together from its parts."""

from game.app.pages.services import Services
from game.app.session import Watcher
from game.web.play.bar import PlayBar
from game.web.play.board import PlayBoard
from game.web.play.board_notes import BoardNotes
from game.web.play.daily_line import DailyLine
from game.web.play.dialog_pause import DialogPause
from game.web.play.how_to_play import HowToPlay
from game.web.play.keys import GameKeys
from game.web.play.minimap import Minimap
from game.web.play.picker_dialog import PickerDialog
from game.web.play.race_line import RaceLine
from game.web.play.result_panel import ResultPanel
from game.web.play.thinking_panel import ThinkingPanel


class PlayPage:
    def __init__(self, services: Services) -> None:
        session, jobs = services.session, services.jobs
        self.board = board = session.display = PlayBoard(session)
        self._assistants = [board.help.hints, board.help.odds, board.help.auto]
        thinking = ThinkingPanel(session, self._assistants, jobs.warm_up)
        jobs.on_progress = thinking.show_progress
        self._result = ResultPanel(services, board)
        picker = PickerDialog(services, board.view)
        # Each redraws from the session, so `game_replaced` also translates it.
        self._views: list[Watcher] = [
            board.help,
            thinking,
            Minimap(session, board.view),
            picker,
            picker.unfinished,
            BoardNotes(services),
            PlayBar(session),
            DailyLine(services),
            RaceLine(services),
        ]
        session.watchers += [*self._assistants, *self._views, self._result.game_over]
        commands = {
            "hint": board.help.hints.advance,
            "close_hint": board.help.close,
            "zoom_in": board.zoom.zoom_in,
            "zoom_out": board.zoom.zoom_out,
            "fit": board.zoom.fit,
            "help": HowToPlay(session).open,
        }
        DialogPause(session)
        GameKeys(board.view, session, commands)

    def translate(self) -> None:
        self.board.translate()
        self._result.translate()
        for assistant in self._assistants:
            assistant.translate()
        for view in self._views:
            view.game_replaced()
