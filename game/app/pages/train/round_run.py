"""A round of Sprint, Clean chords or Fewest clicks: its boards, its clock and its result."""

from collections.abc import Callable
from os import urandom

from game.app.pages.services import Services
from game.app.pages.train.puzzle_run import steady_time
from game.app.pages.train.round_coach import RealGames, lean, real_games
from game.app.stopwatch import Stopwatch
from game.app.storage.training_store import TrainingStore
from game.app.tasks import LatestTask, Work
from game.app.worker import jobs
from game.board.cells import Cell
from game.formats.links.drills import CHORDS, CLICKS, SPRINT, SPRINTS
from game.play.record import Event, Kind
from game.text import InputError
from game.training.round_boards import RoundBoard
from game.training.round_play import (
    GOOD,
    MINE,
    WASTED,
    BoardPlay,
    Outcome,
    as_bits,
    from_bits,
    game_at,
)
from game.training.rounds import Round, Underway, standing

SPRINT_TIME = 60_000  # milliseconds
BOARDS = {CHORDS: 4, CLICKS: 1}  # in a round
READY_AHEAD = 4
MINE_TIME, WASTE_TIME = 3000, 1000  # penalties, in milliseconds
MINE_CLICKS = 3  # what a mine counts for in Fewest clicks

Changed = Callable[[list[Cell] | None], None]  # hears which cells, or None for everything


class RoundRun:
    """The clock runs from the first click, while a board is in sight. A round that is left is
    stored as it stands, and is `held` when it is next opened."""

    def __init__(
        self, drill: str, services: Services, store: TrainingStore, changed: Changed
    ) -> None:
        self.drill = drill
        self.board: RoundBoard | None = None
        self.play: BoardPlay | None = None
        self.faults: dict[Cell, list[str]] = {}  # on the board on show
        self.latest: Outcome | None = None
        self.result: Round | None = None
        self.real_games: RealGames | None = None
        self.failed = self.held = False
        self.counts = True  # unless another tab has ended this round first
        self.tally = Underway(int.from_bytes(urandom(4)))
        self.standing = standing(store.read().rounds, drill, services.now())
        self._services = services
        self._store = store
        self._changed = changed
        self._begun = self._paused = False
        self._stopwatch = Stopwatch(steady_time, 0)
        self._ready: list[RoundBoard] = []
        self._making = False
        self._task = LatestTask(services.report)

    @property
    def time(self) -> int:
        """Milliseconds so far, with penalties."""
        time = self.tally.time + self._stopwatch.read()
        return min(time, SPRINT_TIME) if self.drill in SPRINTS else time

    @property
    def clicks(self) -> int:
        return self.tally.good + self.tally.wasted + MINE_CLICKS * self.tally.mines

    @property
    def covered(self) -> bool:
        """The clock stands still, so the board must not be studied."""
        return self.drill != CLICKS and not self.result and (self.held or self._paused)

    def open(self) -> None:
        self._start(self._take_up)

    def go_on(self) -> None:
        """Go on with a round that was left, or try again for a board that could not be made."""
        self.held = False
        self._start(self._make)
        self._run_clock()
        self._changed(None)

    def feed(self, kind: Kind, x: int, y: int) -> None:
        self.tick()
        if not (play := self.play) or self.result or self.covered:
            return
        outcome, cells = play.play(Event(0, kind, x, y))
        if not outcome:
            self._changed([])
            return
        self._begun = True
        self._count(outcome)
        self._run_clock()
        if play.game.over:
            self._next_board()
        else:
            self._changed([*cells, outcome.cell])
        self.tick()

    def tick(self) -> None:
        if self.drill in SPRINTS and not self.result and self.time >= SPRINT_TIME:
            self._finish()

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._run_clock()
            if paused:
                self.save()
            self._changed(None)

    def save(self) -> None:
        """Not after each click, which must not wait for storage, but whenever the player leaves."""
        if not self._begun or self.result:
            return
        at = self.tally._replace(time=self.time)
        if play := self.play:
            field = play.game.field
            cells = ((row, col) for row in range(field.rows) for col in range(field.cols))
            at = at._replace(
                opened=as_bits((cell for cell in cells if not field.is_covered(cell)), field.cols),
                flags=as_bits(field.flags, field.cols),
                counted=as_bits(play.counted, field.cols),
            )
        self._store.change(lambda old: old.with_underway(self.drill, at))

    def close(self) -> None:
        self.save()
        self._task.cancel()

    def _count(self, outcome: Outcome) -> None:
        tally, kind, self.latest = self.tally, outcome.kind, outcome
        if kind == GOOD:
            tally = tally._replace(good=tally.good + 1)
        elif kind == MINE:
            tally = tally._replace(mines=tally.mines + 1, time=tally.time + MINE_TIME)
        elif kind == WASTED or self.drill == CLICKS:
            penalty = WASTE_TIME * (self.drill == CHORDS)
            tally = tally._replace(wasted=tally.wasted + 1, time=tally.time + penalty)
        if kind == MINE or (kind == WASTED and self.drill not in SPRINTS):
            self.faults.setdefault(outcome.cell, []).append(kind)
        self.tally = tally

    def _run_clock(self) -> None:
        in_play = self._begun and self.play is not None and not (self.result or self.covered)
        self._stopwatch.run(in_play and self.drill != CLICKS)

    def _next_board(self) -> None:
        self.tally = self.tally._replace(board=self.tally.board + 1, opened=0, flags=0, counted=0)
        if self.tally.board >= BOARDS.get(self.drill, self.tally.board + 1):
            self._finish()
        else:
            self._show_next()
            self._start(self._make)

    def _show_next(self) -> None:
        self.play, self.faults = None, {}
        if self._ready:
            self.board = board = self._ready.pop(0)
            layout, at = board.scene.layout, self.tally
            opened, flags, counted = (
                from_bits(bits, layout.rows, layout.cols)
                for bits in (at.opened, at.flags, at.counted)
            )
            left_chord = self._services.session.preferences.settings.left_chord
            flagged = flags if opened else board.flags
            game = game_at(layout, opened or board.scene.opened, flagged, left_chord=left_chord)
            if game.over:  # It was stored wrongly, and must not block the drill.
                game = game_at(layout, board.scene.opened, board.flags, left_chord=left_chord)
            self.play = BoardPlay(game, layout, [*counted, *board.flags])
        self._run_clock()
        self._changed(None)

    def _finish(self) -> None:
        self._stopwatch.run(False)
        tally, now = self.tally, self._services.now()
        if self.drill == CLICKS and self.board:
            result = Round(CLICKS, now, float(self.clicks - len(self.board.par)))
        elif self.drill == CHORDS:  # Rounded down, so that only a clean round is 100.
            clean = 100 * tally.good // (tally.good + tally.wasted + tally.mines)
            result = Round(CHORDS, now, float(clean), self.time)
        else:
            result = Round(self.drill, now, round(1000 * tally.good / SPRINT_TIME, 2), SPRINT_TIME)
        self.result = result = result._replace(seed=tally.seed)
        rounds = self._store.change(lambda old: old.with_round(result)).rounds
        self.counts = result in rounds
        self.standing = standing(rounds, self.drill, now)
        self._task.start(self._compare())
        self._changed(None)

    def _start(self, work: Callable[[], Work]) -> None:
        async def making() -> None:
            try:
                await work()
            except InputError:
                self.failed = True
                self._changed(None)
                raise
            finally:
                self._making = False

        if not self._making:
            self._making, self.failed = True, False
            self._task.start(making())

    async def _take_up(self) -> None:
        training = self._store.read()
        if self.drill == SPRINT:
            left = [name for name in SPRINTS if name in training.underway]
            self.drill = left[0] if left else await lean(self._services)
            own = [each for each in training.rounds if each.drill == self.drill]
            self.standing = standing(own, self.drill, self._services.now())
        if at := training.underway.get(self.drill):
            self.tally, self._begun, self.held = at, True, self.drill != CLICKS
        await self._make()

    async def _make(self) -> None:
        while len(self._ready) < READY_AHEAD:
            index = self.tally.board + bool(self.play) + len(self._ready)
            if self.play and index >= BOARDS.get(self.drill, index + 1):
                return
            request = jobs.ROUND_BOARD(self.drill, self.tally.seed, index)
            self._ready.append(await self._services.jobs.run(request))
            if not self.play:
                self._show_next()

    async def _compare(self) -> None:
        began = self.standing.since if self.standing else 0
        self.real_games = await real_games(self._services, self.drill, began)
        self._changed(None)
