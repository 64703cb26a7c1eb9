"""The result of the session's game: how it compares with others, and the coach's main finding."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from game.app.pages.names import game_address
from game.app.pages.services import Services
from game.app.result import describe_result, describe_verdict, ticked_cells, wrong_chord
from game.app.tasks import LatestTask, in_slices
from game.app.worker import jobs
from game.board.cells import Cell
from game.board.limits import MAX_STUDIED_CELLS
from game.play.game import Game, Status
from game.play.rules import FIRST_CLICKS, Rules
from game.results.daily import daily_streak, date_of, why_it_does_not_count
from game.results.summary import Summary, kind_of_board
from game.text import InputError, Words, say, sentences
from game.text.numbers import as_shown, seconds

if TYPE_CHECKING:
    from game.coach.report import Review

_RANKED = {
    "first": Words("Your first win on this kind of board: a record."),
    "new": Words("A new record! The last was {seconds} seconds."),
    "stands": Words("Your record is {seconds} seconds."),
}
_RANKED_IN_BRIEF = {
    "first": Words("That is your time to beat."),
    "new": Words("{gain} s faster than your last record."),
    "stands": Words("Your record is {seconds} s."),
}
_BADGES = {
    "won": Words("Cleared"),
    "first": Words("First win"),
    "record": Words("New record"),
}
_UNCOUNTED = {
    "known": Words("Not a first try, so it does not count."),
    "assisted": Words("A win with help does not count."),
    "late": Words("It was not begun on its own day, so it does not count."),
}


class Standing(NamedTuple):
    """Where a game stands in the history."""

    kind: str  # "first", "new" or "stands" for a ranked win; or "daily"
    best: int = 0  # the fastest other win's time, in milliseconds
    streak: int = 0
    reason: str | None = None  # why a daily game does not count

    def __str__(self) -> str:
        if self.kind != "daily":
            return say(_RANKED[self.kind], seconds=seconds(self.best))
        why = _UNCOUNTED[self.reason] if self.reason and self.reason != "lost" else ""
        return sentences(why, say("Daily streak: {days}.", days=self.streak))


class ResultCard(NamedTuple):
    badge: str
    tone: str  # "won", "lost" or "record"
    figure: str
    unit: str
    line: str


class GameOver:
    """Watches the session. `summary` is None until its game is over."""

    def __init__(self, services: Services, changed: Callable[[], None]) -> None:
        self.summary: Summary | None = None
        self.standing: Standing | None = None
        self.ticked: tuple[Cell, ...] = ()  # safe cells that a needless guess passed over
        self.clues: tuple[Cell, ...] = ()  # the numbers that proved them
        self.offering_fair = False
        self.reviewed: Review | None = None
        self._services = services
        self._changed = changed
        self._verdict: Callable[[], str] = str
        self._race_verdict: Callable[[], str] = str
        self._racing = LatestTask(services.report)
        self._comparing, self._judging = LatestTask(services.report), LatestTask(self._give_up)

    @property
    def game(self) -> Game:
        return self._services.session.game

    @property
    def can_undo(self) -> bool:
        return self.game.status is Status.LOST and self.game.field.safe_cells_open > 0

    @property
    def headline(self) -> tuple[str, str]:
        """What happened, and a sentence to follow it."""
        return describe_result(self.game, self.summary)

    @property
    def card(self) -> ResultCard:
        """The result in few words. Its badge and line change once `standing` is known."""
        game, summary, standing = self.game, self.summary, self.standing
        time = game.elapsed(game.time)
        daily = str(standing) if standing and standing.kind == "daily" else ""
        helped = say("Played with help.") if summary and summary.assisted else ""
        raced = self._race_verdict()
        raced = raced and say("{verdict}.", verdict=raced)
        if game.status is Status.LOST:
            after = say("After {seconds} s.", seconds=seconds(time))
            line = sentences(after, raced, helped, daily)
            figure = str(game.percent_cleared)
            return ResultCard(say("You hit a mine"), "lost", figure, say("% cleared"), line)
        badge, line = "won", sentences(raced, daily or helped)
        if standing and not daily:
            badge = {"first": "first", "new": "record"}.get(standing.kind, badge)
            gain = seconds(max(as_shown(standing.best) - as_shown(time), 0))
            line = say(_RANKED_IN_BRIEF[standing.kind], seconds=seconds(standing.best), gain=gain)
            if standing.kind == "new" and as_shown(standing.best) == as_shown(time):
                line = say("Less than 0.01 s faster than your last record.")
        elif not line and summary and summary.known and not summary.daily:
            line = say("A known or shared board sets no record.")
        tone = "won" if badge == "won" else "record"
        return ResultCard(
            say(_BADGES[badge]), tone, seconds(time), say("s", context="seconds"), line
        )

    @property
    def comment(self) -> str:
        """What lost the game, or else what stood out in it."""
        return self._verdict()

    @property
    def follow_up(self) -> str:
        """The name of what the card offers below its comment; empty for nothing."""
        if self._services.session.setup.rival:
            return "race"
        if self.offering_fair:
            return "fair"
        return "why" if self.reviewed and self.reviewed.loss and self.ticked else ""

    def follow(self) -> None:
        session, offer = self._services.session, self.follow_up
        if offer == "fair":
            session.preferences.change(guesses="fair")
            session.new_game()
        elif offer == "race":
            self._services.go_to("#page=race")
        elif self.summary and self.reviewed and (loss := self.reviewed.loss):
            self._services.go_to(f"{game_address(self.summary.id)}&at={loss.move.event}")

    def game_replaced(self) -> None:
        self._comparing.cancel()
        self._judging.cancel()
        self._racing.cancel()
        self._race_verdict = str
        self.summary, self.standing, self.ticked, self._verdict = None, None, (), str
        self.reviewed, self.clues, self.offering_fair = None, (), False
        self._begin() if self.game.over else self._changed()

    def game_changed(self, cells: list[Cell]) -> None:
        if self.game.over and not self.summary:
            self._begin()

    def undo(self) -> None:
        session = self._services.session
        racing = session.setup.rival
        session.undo()
        if racing:
            self._services.report(
                InputError("The race ended when you hit the mine. You are playing on alone.")
            )

    def review(self) -> None:
        if self.summary:
            self._services.go_to(game_address(self.summary.id))

    def shared_text(self, address: str) -> str:
        """What to copy: a link to this board, or for the daily the result too."""
        if not (self.summary and self.summary.daily):
            return address + self._services.session.link()
        date, outcome = self.summary.daily, sentences(*self.headline, self.standing)
        heading = say("Minesweeper daily board, {date}", date=date)
        return f"{heading}\n{outcome}\n{address}#daily={date}"

    def _begin(self) -> None:
        game = self.game
        self.summary = self._services.recorder.summary_of(game)
        self._comparing.start(self._compare(self.summary))
        if rival := self._services.session.setup.rival:
            self._racing.start(self._decide_race(game, rival))
        if game.field.rows * game.field.cols <= MAX_STUDIED_CELLS:
            self._verdict = Words("Thinking…").__str__
            self._judging.start(self._judge(game, self.summary.id))
        self._changed()

    def _give_up(self, error: InputError) -> None:
        self._verdict = str
        self._services.report(error)
        self._changed()

    async def _compare(self, summary: Summary) -> None:
        from game.app.storage.history import DatabaseError, best_other  # late: not for start-up

        with suppress(DatabaseError):  # The recorder has told the player of it.
            database = await self._services.recorder.history.database()
            # After a reload, only the stored summary knows what the game counted for at the time.
            self.summary = summary = await database.summary(summary.id) or summary
            if len(await database.newest(2)) == 1:
                database.keep()
            if summary.daily:
                dailies = await database.dailies()
                streak = daily_streak(dailies, date_of(self._services.now()))
                self.standing = Standing(
                    "daily", 0, streak, why_it_does_not_count(summary, dailies)
                )
            elif summary.can_be_best:
                self.standing = _against(
                    summary, await best_other(database, summary.category, summary.id)
                )
            self._changed()

    async def _decide_race(self, game: Game, rival: str) -> None:
        if not await self._services.code.arrival():
            return
        from game.app.pages.play.race_bar import race_verdict  # late: only a race needs these
        from game.formats.replay import read_replay
        from game.results.race import timed_run

        records = game.record, read_replay(rival)
        runs = [await in_slices(timed_run(record), lambda _: None) for record in records]
        self._race_verdict = lambda: race_verdict(*runs)
        self._changed()

    async def _judge(self, game: Game, name: str) -> None:
        review = await self._services.jobs.run(jobs.REVIEW(game.record))
        from game.app.pages.reviews import cache_digests  # late, to keep them out of start-up
        from game.coach.digest import digest_of, write_digest
        from game.coach.review.findings import main_finding

        finding, loss, where = main_finding(review), review.loss, None
        if loss and loss.kind == "needless":
            where = await self._show_safe_cells(game, loss.move.event)
        elif loss and loss.verdict.by_logic == "forced" and loss.move.own:
            self._offer_fair_guesses(game.record.rules)

        def words() -> str:
            helped = (
                describe_verdict(loss.verdict, review.rules.guesses)
                if loss and not loss.move.own
                else ""
            )
            return sentences(wrong_chord(game) or helped or finding, where)

        self.reviewed, self._verdict = review, words
        self._changed()
        await cache_digests(self._services, {name: write_digest(digest_of(review))})

    async def _show_safe_cells(self, game: Game, event: int) -> Words | None:
        """Tick what was safe before this event, and say so."""
        if (ring := game.record.ring) and game.field.is_covered(ring):
            self.ticked = (ring,)
            return ticked_cells(1)
        _, hint = await self._services.jobs.run(jobs.EXPLANATION(game.record, event, None))
        if not hint:
            return None
        self.ticked = tuple(cell for cell in hint.safe if cell not in game.field.flags)
        self.clues = hint.clues
        if self.ticked:
            return ticked_cells(len(self.ticked))
        if len(hint.safe) == 1:
            return Words("You had flagged a cell that was safe.")
        return Words("You had flagged cells that were safe.")

    def _offer_fair_guesses(self, rules: Rules) -> None:
        session = self._services.session
        classic = kind_of_board(rules) in FIRST_CLICKS and not session.setup.rival
        if classic and not session.preferences.settings.offered_fair:
            self.offering_fair = True
            session.preferences.change(offered_fair=True)


def _against(game: Summary, rival: Summary | None) -> Standing:
    if rival is None:
        return Standing("first")
    return Standing("new" if game.time < rival.time else "stands", rival.time)
