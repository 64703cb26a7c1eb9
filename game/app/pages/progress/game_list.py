"""The history page's controller: the games, their filters, and why each ended."""

from collections.abc import Callable, Mapping

from game.app.pages.progress.history import matches
from game.app.pages.reviews import Digests, cached_digests, new_digests
from game.app.pages.services import Services
from game.app.tasks import LatestTask, Progress
from game.coach.advice import label
from game.results.summary import Summary
from game.text import Words, say, sentences

PAGE = 100  # rows
NO_FILTERS = {"level": "", "kind": "", "outcome": ""}
_SKIPPED = {
    "damaged": Words("Damaged games that were skipped: {count:,}."),
    "newer": Words("Games from a newer version, left untouched: {count:,}."),
}


class GameList:
    """`changed` is called whenever there is something else to draw."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.filters: Mapping[str, str] = NO_FILTERS
        self.rows: list[Summary] = []  # newest first
        self.digests: Digests = {}  # of the rows, as far as they have been reviewed
        self.read = False  # The whole history has been read at least once.
        self._services = services
        self._changed = changed
        self._progress = progress
        self._reading = LatestTask(services.report, lambda: progress(None))
        self._reviewing = LatestTask(services.report)
        self._games: list[Summary] = []
        self._skipped: dict[str, int] = {}
        self._matching, self._limit = 0, PAGE

    @property
    def has_more(self) -> bool:
        return self._matching > self._limit

    @property
    def caption(self) -> str:
        if not self._matching:
            return (
                say("No game matches these filters.")
                if self._games
                else say("No games yet. Each one that you finish will be here.")
            )
        return say(
            "Showing {shown:,} of {count:,}. Choose a game to replay it.",
            shown=len(self.rows),
            count=self._matching,
        )

    @property
    def trouble(self) -> str:
        """What could not be read."""
        skipped = self._skipped.items()
        return sentences(*(say(_SKIPPED[why], count=count) for why, count in skipped if count))

    def ending(self, game: Summary) -> str:
        """How far a lost game got, and why it ended once that is known."""
        if game.won:
            return ""
        digest = self.digests.get(game.id)
        why = str(label(digest.loss[1] or digest.loss[0])) if digest and digest.loss else ""
        solved = f"3BV {game.solved_bbbv:,}/{game.bbbv:,}"
        return " · ".join(filter(None, (solved, why)))

    def open(self, *, keep_place: bool = True) -> None:
        """Read the history again."""
        if not keep_place:
            self.filters, self._limit = NO_FILTERS, PAGE
        self._reading.start(self._read())

    def close(self) -> None:
        self._reading.cancel()
        self._reviewing.cancel()

    def filter(self, filters: Mapping[str, str]) -> None:
        self.filters, self._limit = filters, PAGE
        self._list()

    def show_more(self) -> None:
        self._limit += PAGE
        self._list()

    async def _read(self) -> None:
        """The first rows come from an index, so they do not wait for the whole history."""
        database = await self._services.recorder.history.database()
        self._games = await database.newest(self._limit)
        if not any(self.filters.values()):
            self._list()
        games = []
        async for batch, share in database.everything():
            games += batch
            self._progress(None if share == 1 else share)
        self._games = sorted(games, key=lambda game: (-game.finished_at, game.id))
        self._skipped = {"damaged": database.damaged, "newer": database.newer}
        self.read = True
        self._list()
        if games:
            database.keep()

    def _list(self) -> None:
        chosen = self._games
        if any(self.filters.values()):
            chosen = [game for game in chosen if matches(game, self.filters)]
        self._matching, self.rows = len(chosen), chosen[: self._limit]
        self._changed()
        self._reviewing.start(self._review([g.id for g in self.rows if not g.won]))

    async def _review(self, lost: list[str]) -> None:
        services = self._services
        self.digests |= await cached_digests(services, [n for n in lost if n not in self.digests])
        self._changed()
        async for found in new_digests(services, [n for n in lost if n not in self.digests]):
            self.digests |= found
            self._changed()
