"""Decides what each finished game counts for, and puts it into the history."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.app.session import Session
from game.app.storage import seen_boards
from game.app.storage.store import Store
from game.app.tasks import spawn
from game.board.cells import Cell
from game.play.game import Game
from game.play.record import Kind
from game.results.daily import daily_date
from game.results.summary import Summary

if TYPE_CHECKING:
    from game.app.storage.history import History, HistoryDatabase


class GameRecorder:
    """Watches a session. `now` is in milliseconds since 1970.

    `open_database` is called when the history is first needed, which start-up never does.
    """

    def __init__(
        self,
        session: Session,
        store: Store,
        open_database: "Callable[[], HistoryDatabase]",
        now: Callable[[], int],
    ) -> None:
        self._session = session
        self._store = store
        self._open_database = open_database
        self._now = now
        self._recorded: tuple[Game, Summary] | None = None
        self._noted_help = self._noted_start = False
        session.watchers.append(self)
        session.on_ended.append(self._record)
        session.on_daily_begun = lambda seed: seen_boards.note_beginning(store, seed, now())
        session.saves.on_copied = lambda record: seen_boards.note_seen(store, record)

    @cached_property
    def history(self) -> "History":
        from game.app.storage.history import History  # late, to keep it out of start-up

        return History(self._open_database(), self._store)

    def deliver_leftovers(self) -> None:
        """Store the games that an earlier visit finished, but closed too soon to store."""
        if self._store.keys("outbox/"):
            spawn(self.history.deliver())

    def summary_of(self, game: Game) -> Summary:
        """What the session's finished game counts for."""
        if not self._recorded or self._recorded[0] is not game:
            self._recorded = game, self._summarise(game)
        return self._recorded[1]

    def game_replaced(self) -> None:
        self._noted_help = self._noted_start = False
        self.game_changed([])

    def game_changed(self, cells: list[Cell]) -> None:
        game = self._session.game
        record = game.record
        if not self._noted_help and game.help_used - {Kind.RETRY}:
            self._noted_help = True
            seen_boards.note_help(self._store, record.rules.seed)
        if not self._noted_start and record.known and game.field.safe_cells_open:
            self._noted_start = True
            if not (game.over or daily_date(record)):  # It may be a daily board by another link.
                seen_boards.note_seen(self._store, record)

    def _record(self, game: Game) -> None:
        from game.formats.replay import write_replay  # late, to keep it out of start-up

        summary = self.summary_of(game)
        if game.record.known and not summary.daily:
            seen_boards.note_seen(self._store, game.record)
        self.history.post(summary, write_replay(game.record))
        spawn(self.history.deliver())

    def _summarise(self, game: Game) -> Summary:
        from game.formats.replay import game_id
        from game.results.metrics import measure, summarise  # late, to keep them out of start-up

        record, store, seed = game.record, self._store, game.record.rules.seed
        summary = summarise(game, game_id(record), self._now(), daily_date(record), measure(game))
        seen = seen_boards.note_ending(store, seed, summary.id) or self._session.saves.has_gap
        if summary.daily and record.layout:  # It comes by a link, but is new the first time.
            seen = seen or seen_boards.layout_was_seen(store, record.layout)
        return summary._replace(
            assisted=summary.assisted or seen_boards.was_helped(store, seed),
            known=seen or (record.known and not summary.daily),
            begun_at=seen_boards.begun_at(store, seed) if summary.daily else None,
        )
