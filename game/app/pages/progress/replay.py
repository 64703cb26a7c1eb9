"""The replay page's controller: a game's review, and its moves played back one by one."""

from collections.abc import Callable
from contextlib import suppress

from game.app.assist.odds import about_odds
from game.app.board.looks import Look, ground_look, layered
from game.app.board.marking import Marking
from game.app.board.odds_map import OddsMap
from game.app.pages.review_figures import click_looks, heat_looks
from game.app.pages.reviews import digest_for
from game.app.pages.services import Services
from game.app.pages.sharing import as_shared
from game.app.pages.solve.position_editor import sketch_of
from game.app.playback import Playback, preparing
from game.app.result import describe_click, ticked_cells, wrong_chord
from game.app.storage import seen_boards
from game.app.storage.history import DatabaseError, best_other
from game.app.tasks import LatestTask, Progress, in_slices
from game.app.worker import jobs
from game.board.cells import Cell
from game.board.limits import MAX_STUDIED_CELLS
from game.coach.advice import brief_seconds, label
from game.coach.digest import Digest
from game.coach.report import Move, Review
from game.coach.review.savings import Saving
from game.formats.files.replays.export import write_evf, write_rawvf
from game.formats.links.link import Link
from game.formats.links.position import position_link
from game.formats.links.race import race_link
from game.formats.mbf import write_mbf
from game.formats.replay import game_id, read_replay
from game.play.record import Record
from game.play.rules import Rules
from game.results.summary import Summary, category_of
from game.text import InputError, say, sentences
from game.text.numbers import seconds


class Replay:
    """`playback` is None until a game is open; if none will be, `problem` says why.

    It opens on the game's summary. Moving through the game leaves that, and `show_summary` returns.
    """

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.playback: Playback | None = None
        self.problem: InputError | None = None
        self.review: Review | None = None  # None until it is made, and for too large a board
        self.best: Digest | None = None  # the player's fastest other game of this kind
        self.move: Move | None = None  # the next one, while at rest
        self.savings: list[Saving] | None = None  # None until they are asked for
        self._saving: Saving | None = None  # the one on show
        self.player = ""
        self._summary: Summary | None = None  # of a game from the history or a file
        self.playing = self.show_odds = self.show_clicks = False
        self.on_summary = True
        self.marking = Marking()
        self._services = services
        self._changed = changed
        self._progress = progress
        self._game: Playback | None = None  # `playback`, unless the ZiNi route is on show
        self._odds: OddsMap | None = None
        self._overlay: dict[Cell, Look] = {}
        self._pressed: list[Cell] = []
        self._at_rest = False
        self._opening, self._explaining = LatestTask(self._refuse), LatestTask(services.report)

    @property
    def record(self) -> Record | None:
        """The game's own, even while the ZiNi route is on show."""
        return self._game.record if self._game else None

    @property
    def shared(self) -> Record | None:
        """The game as links and exports hold it."""
        return as_shared(self._game.final, self._summary) if self._game else None

    @property
    def on_route(self) -> bool:
        return self.playback is not self._game

    @property
    def words(self) -> str:
        """What the next move was."""
        if not (playback := self.playback):
            return ""
        if self.on_route:
            return say(
                "The ZiNi route clears this board in {n} click. It knows where the mines are.",
                "The ZiNi route clears this board in {n} clicks. It knows where the mines are.",
                n=len(playback.record.events),
            )
        if _too_big(playback.record):
            return say(
                "Moves are judged on boards of up to {most:,} cells.", most=MAX_STUDIED_CELLS
            )
        if saving := self._saving:
            return _describe_saving(saving)
        if not (move := self.move):
            return say("The end of the game.") if self._at_rest and self.review else ""
        chord = wrong_chord(playback.final) if move.verdict and move.verdict.fatal else ""
        hint, instead = self.marking.hint, ""
        if hint and _cell_of(move) not in hint.safe + hint.mines:
            instead = str(ticked_cells(len(hint.safe)))
        return sentences(chord or describe_click(move, playback.record.rules.guesses), instead)

    @property
    def odds_words(self) -> str:
        """What the odds on show mean."""
        if not (self.show_odds and self._odds and self.record):
            return ""
        about = about_odds(self.record.rules, exact=self._odds.odds.exact)
        return sentences(about, self._odds.interior_words)

    @property
    def heading(self) -> str:
        """Which move it is, its skill and its pause."""
        if not (self.move and self.playback):
            return ""
        move, moves = self.move, self.playback.moves
        parts = [
            say("Move {number} of {count}", number=moves.index(move.event) + 1, count=len(moves))
        ]
        if move.event != moves[0]:
            pause = say("{seconds} s", seconds=brief_seconds(move.pause))
            parts += [
                str(label(move.spent_on, move.reduced)),
                pause.replace(" ", "\N{NO-BREAK SPACE}"),
            ]
        return " · ".join(parts)

    @property
    def place(self) -> Cell | None:
        """The cell to keep in view."""
        if self.move:
            return _cell_of(self.move)
        return self.playback.game.last_move if self.playback else None

    def look(self, cell: Cell) -> Look:
        if not (playback := self.playback):
            return {"state": "covered"}
        state = playback.game.field.state(cell)
        look = layered(
            ground_look(playback.record.rules, cell, state),
            self.marking.look(cell, state, self._odds if self.show_odds else None),
            self._overlay.get(cell, {}),
        )
        return look | {"pressed": ""} if cell in self._pressed else look

    def open(self, link: Link, player: str = "", summary: Summary | None = None) -> None:
        self.close()
        self.playback = self._game = self.problem = self.review = self.best = None
        self.savings = None
        self.player, self._summary = player, summary
        self._changed()
        self._opening.start(self._open(link))

    def close(self) -> None:
        self.playing = False
        self._opening.cancel()
        self._explaining.cancel()

    def show_summary(self, *, clicks: bool | None = None) -> None:
        """The board as it ended, with its heat map, or with `clicks` its wasted ones."""
        self.playback, self.playing = self._game, False
        self.show_clicks = self.show_clicks if clicks is None else clicks
        self._clear()
        self.on_summary = True
        if self.playback:
            self.playback.go_before(len(self.playback.record.events))
        if self.review:
            self._overlay = (click_looks if self.show_clicks else heat_looks)(self.review)
        self._changed()

    async def load_route(self) -> None:
        """Put the ZiNi route on show in place of the game, at its start."""
        if (game := self._game) and game.record.layout:
            route = await self._services.jobs.run(
                jobs.ZINI_ROUTE(game.record.layout), self._progress
            )
            playback = await in_slices(preparing(route), self._progress)
            if game is self._game:
                self.playback, playback.moves = playback, list(range(len(route.events)))
                self.go_before(0)

    async def find_savings(self) -> None:
        if game := self._game:
            savings = await self._services.jobs.run(jobs.SAVINGS(game.record), self._progress)
            if game is self._game:
                self.savings = savings
                self._changed()

    def show_saving(self, event: int) -> None:
        """Stop just before this event, and mark the shorter way."""
        self.playback = self._game
        self.go_before(event)
        self._explaining.cancel()
        self._saving = saving = next(s for s in self.savings or () if s.event == event)
        marks = dict.fromkeys(saving.cells, "safe") | dict.fromkeys(saving.flags, "mine")
        self.marking = Marking(None, marks | ({saving.number: "clue"} if saving.number else {}))
        self._changed()

    def play_or_pause(self) -> None:
        if not (playback := self.playback):
            return
        if self.playing:
            self.rest()
        else:
            self.playing = True
            if playback.time >= playback.length:
                playback.go_before(0)
            self._move_on()

    def advance(self, milliseconds: int) -> None:
        """Let this much of the game pass, while it is playing."""
        if self.playing and (playback := self.playback):
            playback.seek(playback.time + milliseconds)
            self.rest() if playback.at_end else self._move_on()

    def scrub(self, time: int) -> None:
        if self.playback:
            self.playing = False
            self.playback.seek(time)
            self._move_on()

    def step(self, direction: int) -> None:
        if self.playback:
            self.playback.step(direction)
            self.rest()

    def go_before(self, index: int) -> None:
        """Stop just before the record's event of this index."""
        if self.playback:
            self.playback.go_before(index)
            self.rest()

    def rest(self) -> None:
        """Stop, and explain the next move."""
        if not (playback := self.playback):
            return
        self._clear()
        self.playing, self._at_rest = False, True
        moves = self.review.moves if self.review and not self.on_route else []
        self.move = next((move for move in moves if move.event == playback.next_move), None)
        if move := self.move:
            self.marking = Marking(None, {_cell_of(move): "move"})
            if move.skill:
                self._explaining.start(self._explain(playback.record, move))
        self._changed()

    def set_odds(self, on: bool) -> None:
        self.show_odds = on
        self._changed()

    @property
    def can_retry_loss(self) -> bool:
        field = self._game.final.field if self._game else None
        return bool(field and field.exploded and field.safe_cells_open)

    def retry_loss(self) -> None:
        """Play on from just before the move that lost."""
        if self._game:
            self._services.session.retry(self._game.record, self._game.moves[-1])
            self._services.go_to("#page=play")

    def retry(self) -> None:
        if self.playback:
            self._services.session.retry(self.playback.record, self.playback.count)
            self._services.go_to("#page=play")

    def race(self) -> None:
        if record := self.shared:
            self._services.go_to(race_link(record))

    def analyse(self) -> None:
        if self.playback:
            self._services.go_to(position_link(sketch_of(self.playback.game.field)))

    def export(self, form: str) -> None:
        """Save the game as "evf" or "rawvf", or its board as "mbf"."""
        if not self._game or not (record := self.shared) or not record.layout:
            return
        date = self._summary.finished_at if self._summary else 0
        if form == "mbf":
            data = write_mbf(record.layout)
        elif form == "evf":
            data = write_evf(record, finished_at=date)
        else:
            data = write_rawvf(record, self.player, finished_at=date)
        name = f"{record.rules.level or 'custom'}-{seconds(self._game.length)}s.{form}"
        self._services.save_file(data, name)

    def _refuse(self, error: InputError) -> None:
        if self.playback:
            self._services.report(error)
        else:
            self.problem = error
            self._changed()

    async def _open(self, link: Link) -> None:
        record = link.replay or await self._fetch(link.game)
        seen_boards.note_seen(self._services.store, record)
        self._game = playback = await in_slices(preparing(record), self._progress)
        self.show_summary()
        if _too_big(record):
            return
        self.review = await self._services.jobs.run(jobs.REVIEW(record), self._progress)
        playback.moves = [move.event for move in self.review.moves]
        if not self.on_summary:
            self._changed() if self.playing else self.rest()
        elif link.at is None:
            self.show_summary()
        else:
            self.go_before(min(link.at, len(record.events)))
        with suppress(DatabaseError):
            self.best = await self._best_other(record)
            self._changed()

    async def _best_other(self, record: Record) -> Digest | None:
        database, own = await self._services.recorder.history.database(), game_id(record)
        for rules in (record.rules, Rules(*record.rules.size)):
            if game := await best_other(database, category_of(rules), own):
                return await digest_for(self._services, game.id)
        return None

    async def _fetch(self, name: str | None) -> Record:
        if not name:
            raise InputError("No game is open. Choose one from Games, or open a replay file.")
        game = self._services.session.game
        if game.over and game_id(game.record) == name:
            self._summary = self._services.recorder.summary_of(game)
            return game.record  # This works even where nothing can be stored.
        database = await self._services.recorder.history.database()
        (text,), self._summary = await database.replays([name]), await database.summary(name)
        if not text:
            raise InputError("That game is not stored in this browser.")
        return read_replay(text)

    async def _explain(self, record: Record, move: Move) -> None:
        odds, hint = await self._services.jobs.run(jobs.EXPLANATION(record, move.event, move.basis))
        self._odds, self.marking = OddsMap(odds), Marking(hint, {_cell_of(move): "move"})
        self._changed()

    def _move_on(self) -> None:
        self._clear()
        self._pressed = self.playback.game.pressed() if self.playback else []
        self._changed()

    def _clear(self) -> None:
        self._saving = None
        self._explaining.cancel()
        self.move, self.marking, self._odds, self._overlay = None, Marking(), None, {}
        self._pressed, self._at_rest, self.on_summary = [], False, False


def _describe_saving(saving: Saving) -> str:
    if not saving.number:
        way = say("Open the ticked cells one by one, with no flags for this chord.")
    elif saving.flags:
        way = say("Flag what is marked as a mine, and chord on the lit number.")
    else:
        way = say("Chord on the lit number.")
    cost = say(
        "That is {n} click, where you took {spent}.",
        "That is {n} clicks, where you took {spent}.",
        n=saving.needed,
        spent=saving.spent,
    )
    return sentences(way, cost)


def _cell_of(move: Move) -> Cell:
    return move.verdict.cell if move.verdict else move.cell


def _too_big(record: Record) -> bool:
    return record.rules.rows * record.rules.cols > MAX_STUDIED_CELLS
