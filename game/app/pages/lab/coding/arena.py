"""Plays the editor's bot beside the built-in player: one game to watch, or many to compare."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.app.pages.lab.coding.results import Result, Results, fingerprint
from game.app.pages.lab.coding.showing import Showing
from game.app.pages.lab.coding.workspace import Workspace
from game.coding.arena.referee import ARENA_LEVELS
from game.coding.arena.score import Score
from game.coding.findings import Finding
from game.coding.limits import MAX_PAGE_GAMES
from game.coding.messages import Checked, Played
from game.coding.runner import ENDED_BY_HOST
from game.play.rules import MAX_SEED, Rules, checked_number

SIDES = ("yours", "built_in")
WATCHED, COMPARED = "bot.watched", "bot.compared"
GAMES_A_TASK = 5
LOSSES_LISTED = 12


class Report(NamedTuple):
    """A failure, or else a missed deduction. `seed` is that of its game, if it had one."""

    finding: Finding
    seed: int | None
    failed: bool
    outdated: bool


class Arena:
    """Watching and comparing each keep their own result.

    Its messages are games: both sides' if watched, or else some losses. What there is to report
    is a result of its own, under the same name with ".report".
    """

    def __init__(self, workspace: Workspace, results: Results) -> None:
        self.games = 0  # that a comparison under way is to play
        self.showings: dict[str, Showing] = {}
        self.reviewing = False
        self._shown = WATCHED
        self._workspace, self._results = workspace, results
        self._show_watched()
        self.seek(10**6)

    @property
    def is_cs50(self) -> bool:
        names = re.findall(r"(?:class|def)\s+(MinesweeperAI|next_moves)\b", self._workspace.source)
        return set(names) == {"MinesweeperAI"}

    @property
    def scores(self) -> dict[str, Score]:
        result = self._results.get(COMPARED)
        return dict(zip(SIDES, result.scores if result else (), strict=False))

    @property
    def losses(self) -> list[Played]:
        """Some of the bot's, the avoidable ones first."""
        return self._games(COMPARED)

    @property
    def scores_outdated(self) -> bool:
        return self._outdated(COMPARED)

    @property
    def showings_outdated(self) -> bool:
        return self._outdated(self._shown)

    @property
    def report(self) -> Report | None:
        """Of the two results', one about the present code comes first, and then a failure."""
        reports = []
        for name in (f"{WATCHED}.report", f"{COMPARED}.report"):
            result, outdated = self._results.get(name), self._outdated(name)
            for each in result.messages if result else ():
                if isinstance(each, Played) and (finding := each.failure or each.missed):
                    reports.append(Report(finding, each.seed, bool(each.failure), outdated))
                elif isinstance(each, Checked) and each.failure:
                    reports.append(Report(each.failure, None, True, outdated))
        if any(
            self._results.get(name) and not self._outdated(name) for name in (WATCHED, COMPARED)
        ):
            reports = [each for each in reports if not each.outdated]
        return min(reports, key=lambda each: (each.outdated, not each.failed), default=None)

    @property
    def finished(self) -> bool:
        return all(showing.finished for showing in self.showings.values())

    @property
    def clicks(self) -> int:
        return max((showing.clicks for showing in self.showings.values()), default=0)

    def seek(self, clicks: int) -> None:
        for showing in self.showings.values():
            showing.seek(max(clicks, 0))

    def watch(self, fields: Mapping[str, str]) -> None:
        """Play one game on each side. InputError if a field is wrong."""
        rules, seed = _board(fields)

        async def play(source: str) -> None:
            score, games = Score(), await self._play(WATCHED, source, rules, range(seed, seed + 1))
            messages = [side[0] for side in games]
            self._results.put(WATCHED, Result(fingerprint(source), messages, rules))
            if messages:
                score.add(messages[0])
                await self._report(WATCHED, source, rules, score)
            self._show_watched()

        self._workspace.run(play)

    def compare(self, fields: Mapping[str, str]) -> None:
        """Play many games on each side, on the same seeds. InputError if a field is wrong."""
        rules, first = _board(fields)
        seeds = range(first, first + checked_number("games", fields["games"], 1, MAX_PAGE_GAMES))

        async def play(source: str) -> None:
            code, scores, losses = fingerprint(source), [Score(), Score()], list[Played]()
            for name in (COMPARED, f"{COMPARED}.report"):
                self._results.put(name, Result(code))
            if self._shown == COMPARED:
                self._show_watched()
                self.seek(10**6)
            for start in range(0, len(seeds), GAMES_A_TASK):
                games = await self._play(COMPARED, source, rules, seeds[start:][:GAMES_A_TASK])
                if not games:
                    return
                failed = scores[0].first_failed
                for score, side in zip(scores, games, strict=True):
                    for game in side:
                        score.add(game)
                lost = losses + [game._replace(missed=None) for game in games[0] if game.loss]
                losses = sorted(lost, key=lambda game: game.loss == "luck")[:LOSSES_LISTED]
                self._results.put(COMPARED, Result(code, losses, rules, scores))
                if not failed:
                    await self._report(COMPARED, source, rules, scores[0])
                self._workspace.changed()
                if (last := games[0][-1]).failure and last.failure.key in ENDED_BY_HOST:
                    self._results.put(f"{COMPARED}.report", Result(code, [last]))
                    return

        async def counted(source: str) -> None:
            self.games = len(seeds)
            try:
                await play(source)
            finally:
                self.games = 0

        self._workspace.run(counted)

    def review(self, loss: Played | None = None) -> None:
        """Go through one of `losses`, or else the game on show, from just before its last click."""
        if loss and (result := self._results.get(COMPARED)) and result.rules:
            self.showings, self._shown = {"yours": Showing(loss, result.rules)}, COMPARED
        self.reviewing = True
        self.seek(len(self.showings["yours"].record.events) - 1)
        self._workspace.changed()

    def _games(self, name: str) -> list[Played]:
        result = self._results.get(name)
        messages = result.messages if result and result.rules else ()
        return [each for each in messages if isinstance(each, Played)]

    def _outdated(self, name: str) -> bool:
        result = self._results.get(name)
        return bool(result and result.code != fingerprint(self._workspace.source))

    def _show_watched(self) -> None:
        self.showings, self._shown, self.reviewing = {}, WATCHED, False
        if (result := self._results.get(WATCHED)) and result.rules:
            for side, game in zip(SIDES, self._games(WATCHED), strict=False):
                self.showings[side] = Showing(game, result.rules)

    async def _play(self, name: str, source: str, rules: Rules, seeds: range) -> list[list[Played]]:
        """Each side's games; nothing, and a report, if the bot cannot play at all."""
        runner = self._workspace.runner
        yours = await runner.play(source, rules, seeds, judging=True)
        if isinstance(yours, Finding):
            self._results.put(f"{name}.report", Result(fingerprint(source), [Checked(yours)]))
            return []
        ours = await runner.play(None, rules, seeds[: len(yours)])
        return [] if isinstance(ours, Finding) else [yours, ours]

    async def _report(self, name: str, source: str, rules: Rules, score: Score) -> None:
        if game := score.first_failed:
            failure = await self._workspace.runner.smallest(source, rules, game)
            game = game._replace(failure=failure)
        game = game or score.first_missed
        self._results.put(f"{name}.report", Result(fingerprint(source), [game] if game else []))


def _board(fields: Mapping[str, str]) -> tuple[Rules, int]:
    seed = checked_number("seed", fields["seed"], -MAX_SEED, MAX_SEED - MAX_PAGE_GAMES)
    return Rules(*ARENA_LEVELS[fields["level"]], fields["first"]), seed
