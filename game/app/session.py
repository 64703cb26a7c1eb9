"""The game being played: stamps input with the time, saves, and tells those who watch."""

from collections.abc import Callable
from typing import Any, Protocol

from game.app.board.comforts import flags_in_place_of
from game.app.board.playable import Playable
from game.app.board.pointer_path import is_worth_recording
from game.app.daily import only_start, try_under_way
from game.app.dealing import Dealer, board_link, safe_start
from game.app.held_input import HeldInput, needs_judging
from game.app.stopwatch import Stopwatch
from game.app.storage.preferences import Preferences
from game.app.storage.saves import Saves
from game.app.tasks import WHOLE_CODE, Code
from game.app.worker.requests import JobRequest, JobSender
from game.board.cells import Cell
from game.board.layout import Layout
from game.formats.links.link import Link
from game.formats.setup import Setup
from game.play.game import Game, Status
from game.play.mouse import Move
from game.play.move import IGNORED, NO_MOVE, MoveResult
from game.play.record import MAX_TIME, Event, Kind, Record, centre_of
from game.play.rules import Rules
from game.results.daily import daily_date
from game.text import Words

_SAVED_WITH_THE_NEXT = (Kind.MOVE, Kind.LEFT_DOWN)  # These change nothing by themselves.
_OPENING = (Kind.MOVE, Kind.LEFT_DOWN, Kind.LEFT_UP, Kind.OPEN)
_UNDER_WAY = (Status.PLAYING, Status.PAUSED)


class Watcher(Protocol):
    def game_replaced(self) -> None:
        """The session has another game, or all must be shown again."""

    def game_changed(self, cells: list[Cell]) -> None:
        """An event was played. If it changed these cells, `game.last_result` is its move."""


class Session(Playable):
    """`now` is a steady clock in milliseconds; `new_seed` supplies fresh entropy.

    Of each change, `display` is told first, so that the board is always of the right game. The
    `watchers` follow, in no order that they may rely on. Before either, `on_ended` hears of an end.
    """

    def __init__(
        self,
        preferences: Preferences,
        saves: Saves,
        now: Callable[[], float],
        new_seed: Callable[[], int],
        jobs: JobSender,
        code: Code = WHOLE_CODE,
    ) -> None:
        self.preferences = preferences
        self.saves = saves
        self.jobs = jobs
        self.display: Watcher | None = None
        self.watchers: list[Watcher] = []
        self.on_ended: list[Callable[[Game], None]] = []
        self.on_daily_begun: Callable[[int | None], None] = lambda seed: None
        self.away = False
        self.setup = Setup()
        self.displaced: str | None = None  # the slot of the unfinished game that was last left
        self._dealer = Dealer(jobs, self._dealt, self._take_back_first_click)
        self._deal_problem: Words | None = None
        self._held = HeldInput(code, lambda: self.game, self.feed)
        self._now = now
        self._new_seed = new_seed
        self._touched: list[Cell] = []
        self._pointer: Cell | None = None
        if saved := saves.load():
            self._resume(saved)
        else:
            self._start(self._fresh(preferences.settings.rules(preferences.settings.size)))

    @property
    def dealing(self) -> JobRequest[Layout] | None:
        """The request for a board, while one is being made."""
        return self._dealer.request

    @property
    def deal_problem(self) -> str:
        """Why the last first click got no board; empty if nothing went wrong."""
        return str(self._deal_problem or "")

    @property
    def flag_mode(self) -> bool:
        return self.setup.flag_mode

    @flag_mode.setter
    def flag_mode(self, on: bool) -> None:
        self.change_setup(flag_mode=on)

    @property
    def elapsed(self) -> int:
        """Milliseconds on the clock that the player sees."""
        return self.game.elapsed(self._stopwatch.read())

    @property
    def tap_flags(self) -> bool:
        """A game's first tap opens in either mode, since there is nothing to flag yet."""
        return self.flag_mode and self.game.first_cell is not None

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def buttons(self) -> int:
        return 0 if self.game.over else self.game.mouse.buttons

    @property
    def next_size(self) -> tuple[int, int, int]:
        """That of the game on show, unless it is the daily board, which is a one-off."""
        record = self.game.record
        return self.preferences.settings.size if daily_date(record) else record.rules.size

    def is_covered(self, cell: Cell) -> bool:
        return self.game.field.is_covered(cell)

    def pressed(self) -> list[Cell]:
        """The cells that look pushed in: under the mouse or a finger, or waiting to be dealt."""
        game = self.game
        if game.needs_layout and game.first_cell:
            return [game.first_cell]
        moves = [(Move.OPEN if game.field.is_covered(c) else Move.CHORD, c) for c in self._touched]
        return game.pressed() + [cell for move in moves for cell in game.pressed_by(*move)]

    def show_again(self) -> None:
        for watcher in filter(None, [self.display, *self.watchers]):
            watcher.game_replaced()

    def change_setup(self, **changes: Any) -> None:
        """Change fields of `setup`, which is kept with the game."""
        if (setup := self.setup._replace(**changes)) != self.setup:
            self.setup = setup
            self.saves.save_setup(setup)

    # Starting games

    def new_game(self, size: tuple[int, int, int] | None = None) -> None:
        size = size or self.next_size
        self._replace(self._fresh(self.preferences.settings.rules(size)))

    def same_board(self) -> None:
        record = self.game.record
        self._replace(
            self._fresh(record.rules, record.layout, safe_start(self.game)), self.setup.rival
        )

    def retry(self, record: Record, count: int) -> None:
        """Take up a game after its first events. The mines are known now, so it is unranked."""
        record.rules.checked()  # A replay may have no mines, which cannot be played or saved.
        again = record.up_to(count)
        again.known = True
        game = Game(again)
        if game.first_cell is None and not again.start and (first := Game(record).first_cell):
            again.start = None if record.layout and record.layout.has_mine(first) else first
        for kind in (Kind.RESUME, Kind.RETRY):  # A game that is not paused ignores the first.
            game.apply(Event(game.time, kind))
        self._replace(game)
        self._follow_settings()

    def undo(self) -> None:
        """Go back to before the move that lost."""
        self.retry(self.game.record, len(self.game.record.events) - 1)

    def open_link(self, link: Link) -> None:
        if not (board := link.board):
            return
        daily = daily_date(Record(board.rules, start=board.start))
        if self._take_up_daily(daily):
            return
        if daily and daily == daily_date(self.game.record) and not self.game.over:
            self.show_again()
            return
        game = self._fresh(board.rules, board.layout, board.start)
        self._follow_kind(game.record)
        self._replace(game, board.rival)

    def take_up(self, slot: str) -> bool:
        """Go on with an unfinished game, and put this one aside. False if it is no longer there."""
        left = self._leave()
        if not (game := self.saves.take_up(slot)):
            return False
        self.displaced = left
        self._follow_kind(game.record)
        self._resume(game)
        return True

    def catch_up(self) -> None:
        """If another tab has played on in this game, show it as it now is."""
        if game := self.saves.catch_up():
            self._resume(game)

    def link(self) -> str:
        """The fragment that opens exactly this board."""
        return board_link(self.game, self._dealer.last)

    def cancel_deal(self) -> None:
        """Give up waiting for a no-guess board, and go back to before the first click."""
        self._take_back_first_click(None)

    # Playing

    def feed(self, kind: Kind, x: int = 0, y: int = 0) -> MoveResult:
        game = self.game
        start = only_start(game, racing=bool(self.setup.rival))
        if start and kind in _OPENING and game.record.cell_at(x, y):
            x, y = centre_of(start)
            if kind in (Kind.LEFT_UP, Kind.OPEN) and self._take_up_daily(daily_date(game.record)):
                return IGNORED  # Another tab has begun it meanwhile.
        taps = self.preferences.settings.tap_to_flag
        if taps and (flags := flags_in_place_of(game, kind, game.record.cell_at(x, y))):
            self.feed(Kind.LET_GO)  # The record has the flags, and no click on the number.
            return [self.flag(cell) for cell in flags][-1]
        event = Event(min(self._stopwatch.read(), MAX_TIME), kind, x, y)
        idle = kind is Kind.MOVE and not is_worth_recording(game, event, self._pointer)
        if game.over or self.dealing or idle or self._held.takes(event):
            return IGNORED
        if needs_judging(game, event):
            from game.app.guesses import settle_guess  # late, to keep the solver out of start-up

            settle_guess(game, event)
        self._pointer = game.record.cell_at(x, y)
        result = game.apply(event)
        if self._deal_if_needed():
            result = game.last_result
        self._after_change(result, save=bool(result.move) or kind not in _SAVED_WITH_THE_NEXT)
        return result

    def touch(self, cells: list[Cell]) -> None:
        if cells != self._touched:
            self._touched = cells
            self._after_change(NO_MOVE, save=False)

    def toggle_pause(self) -> None:
        self.feed(Kind.RESUME if self.game.status is Status.PAUSED else Kind.PAUSE)

    def set_away(self, away: bool) -> None:
        """The page went out of sight, or came back. Time away is not counted."""
        if away != self.away:
            self.away = away
            if away:
                self.feed(Kind.AWAY)
            else:
                self.catch_up()
            self._sync_stopwatch()

    def change_settings(self, **changes: Any) -> None:
        """A change to how boards are dealt waits for the next game, if this one is under way."""
        game, before = self.game, self.preferences.settings
        for kind, other in (("terrain", "no_guess"), ("no_guess", "terrain")):
            if changes.get(kind):
                changes[other] = False
        self.preferences.change(**changes)
        if "cell_size" in changes:
            self.change_setup(zoom=0)
        size = game.record.rules.size
        old, new = before.rules(size), self.preferences.settings.rules(size)
        waiting = game.untouched or self.dealing
        if old._replace(first_click=new.first_click) != new:  # another kind of board
            if waiting or game.over:
                self.new_game()
        elif old != new and waiting and not game.record.known:
            self.new_game()  # Nobody can tell one covered, random board from another.
        if "pace_bar" in changes:
            self.show_again()
        self._follow_settings()

    def _fresh(self, rules: Rules, layout: Layout | None = None, start: Cell | None = None) -> Game:
        known = layout is not None or rules.seed is not None
        if not known:
            rules = rules._replace(seed=self._new_seed())
        settings = self.preferences.settings
        record = Record(
            rules,
            layout,
            known=known,
            start=start,
            question_marks=settings.question_marks,
            left_chord=settings.left_chord,
        )
        return Game(record)

    def _replace(self, game: Game, rival: str = "") -> None:
        self.displaced = self._leave()
        old = self.game.record.rules.size[:2]
        zoom = self.setup.zoom if game.record.rules.size[:2] == old else 0
        self.setup = Setup(self.flag_mode, zoom=zoom, rival=rival)
        self._start(game)

    def _leave(self) -> str | None:
        """Bring the save up to date, and name the slot that there would be to take back."""
        if self.game.untouched:
            return self.displaced  # so that a double click on New game forgets nothing
        if self.game.over:
            return None
        self.feed(Kind.AWAY)
        return self.saves.slot

    def _start(self, game: Game, problem: Words | None = None) -> None:
        self._adopt(game, problem)
        self.saves.begin(game)
        if self.setup != Setup():
            self.saves.save_setup(self.setup)
        if self.next_size != self.preferences.settings.size:
            self.preferences.change(size=self.next_size)
        self.show_again()

    def _resume(self, game: Game) -> None:
        self._adopt(game, None)
        self.setup = self.saves.setup()
        self.show_again()
        if game.mouse.buttons:
            self.feed(Kind.AWAY)
        if self._deal_if_needed():
            self._after_change(game.last_result, save=True)
        self._follow_settings()

    def _adopt(self, game: Game, problem: Words | None) -> None:
        self._dealer.cancel()
        self.game, self._deal_problem = game, problem
        self._touched = []
        self._stopwatch = Stopwatch(self._now, game.time)
        self._sync_stopwatch()

    def _take_up_daily(self, date: str | None) -> bool:
        if not date or (date == daily_date(self.game.record) and self.game.status in _UNDER_WAY):
            return False
        slot = try_under_way(date, self.saves.unfinished())
        return bool(slot and self.take_up(slot))

    def _follow_kind(self, record: Record) -> None:
        """New game gives more of the kind of board on show. The daily board is a one-off."""
        if not daily_date(record):
            kind = self.preferences.settings.following(record.rules)
            self.preferences.change(size=record.rules.size, **kind)

    def _deal_if_needed(self) -> bool:
        """Say whether the mines have just been laid."""
        game = self.game
        if game.first_cell is None or not game.needs_layout:
            return False
        self._sync_stopwatch()  # Dealing is not the player's time.
        rules = game.record.rules
        layout = self._dealer.deal(rules, game.record.start or game.first_cell)
        if layout and rules.guesses and game.record.start not in (None, game.first_cell):
            from game.app.guesses import ruled_layout  # The click has waited for this code.

            layout = ruled_layout(game, layout, [game.first_cell])
        return bool(layout and game.lay(layout))

    def _dealt(self, layout: Layout) -> None:
        if daily_date(self.game.record):
            self.on_daily_begun(self.game.record.rules.seed)
        self.game.lay(layout)
        self._after_change(self.game.last_result, save=True)
        self._follow_settings()

    def _take_back_first_click(self, problem: Words | None) -> None:
        record, slot = self.game.record, self.saves.slot
        rules = record.rules if record.known else record.rules._replace(seed=None)
        self._start(self._fresh(rules, None, record.start), problem)
        self.saves.discard(slot)

    def _after_change(self, result: MoveResult, *, save: bool) -> None:
        self._sync_stopwatch()
        cells = result.cells
        if cells:
            self.displaced = None
        if save:
            self.saves.save(self.game, moved=bool(cells))
        for ended in self.on_ended if result.ended else ():
            ended(self.game)
        for watcher in filter(None, [self.display, *self.watchers]):
            watcher.game_changed(cells)

    def _sync_stopwatch(self) -> None:
        game = self.game
        self._stopwatch.run(not (self.away or game.needs_layout or game.status is Status.PAUSED))

    def _follow_settings(self) -> None:
        settings = self.preferences.settings
        if settings.question_marks != self.game.question_marks:
            self.feed(Kind.TOGGLE_QUESTION_MARKS)
        if settings.left_chord != self.game.left_chord:
            self.feed(Kind.TOGGLE_LEFT_CHORD)
