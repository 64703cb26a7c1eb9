"""Plays the editor's bot beside the built-in player: one game to watch, or many to compare."""

from collections.abc import Mapping

from game.app.pages.lab.coding.workspace import Workspace
from game.coding.arena.referee import record_of
from game.coding.arena.score import Score
from game.coding.findings import Finding
from game.coding.limits import MAX_PAGE_GAMES
from game.coding.messages import Played
from game.coding.runner import ENDED_BY_HOST
from game.formats.links.link import replay_link
from game.play.game import Game
from game.play.rules import LEVELS, MAX_SEED, Rules, checked_number

SIDES = ("yours", "built_in")
GAMES_A_TASK = 5
LOSSES_LISTED = 12


class Showing:
    """A finished game, shown up to one of its clicks."""

    def __init__(self, played: Played, rules: Rules) -> None:
        self.played = played
        self.record = record_of(played.clicks, rules._replace(seed=played.seed))
        self.game = Game(self.record.up_to(0))

    @property
    def clicks(self) -> int:
        return len(self.game.record.events)

    @property
    def finished(self) -> bool:
        return self.game.over or self.clicks == len(self.record.events)

    def seek(self, clicks: int) -> None:
        if clicks < self.clicks:
            self.game = Game(self.record.up_to(0))
        for event in self.record.events[self.clicks : clicks]:
            self.game.apply(event)


class Arena:
    def __init__(self, workspace: Workspace) -> None:
        self.rules = Rules(*LEVELS["beginner"])
        self.showings: dict[str, Showing] = {}
        self.scores: dict[str, Score] = {}
        self.losses: list[Played] = []  # some of the bot's, the avoidable ones first
        self.games = 0
        self.source = ""  # the code that played
        self.failed_seed: int | None = None  # of the game that the workspace's failure is from
        self._workspace = workspace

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
            self._begin(source, rules, 0)
            if games := await self._play(source, range(seed, seed + 1)):
                self.showings = {side: Showing(games[side][0], rules) for side in SIDES}

        self._workspace.run(play)

    def compare(self, fields: Mapping[str, str]) -> None:
        """Play many games on each side, on the same seeds. InputError if a field is wrong."""
        rules, first = _board(fields)
        seeds = range(first, first + checked_number("games", fields["games"], 1, MAX_PAGE_GAMES))

        async def play(source: str) -> None:
            self._begin(source, rules, len(seeds))
            for start in range(0, len(seeds), GAMES_A_TASK):
                games = await self._play(source, seeds[start : start + GAMES_A_TASK])
                self._count(games)
                failure = self._workspace.failure
                if not games or (failure and failure.key in ENDED_BY_HOST):
                    break

        self._workspace.run(play)

    def review_link(self, played: Played) -> str:
        """A lost game opens at its fatal click, since a bot's pace means nothing."""
        record = record_of(played.clicks, self.rules._replace(seed=played.seed))
        return replay_link(record) + f"&at={len(record.events) - 1}" * (played.outcome == "lost")

    def _begin(self, source: str, rules: Rules, games: int) -> None:
        self.source, self.rules, self.games, self.failed_seed = source, rules, games, None
        self.showings, self.scores, self.losses = {}, {}, []
        self._workspace.changed()

    async def _play(self, source: str, seeds: range) -> dict[str, list[Played]]:
        """Each side's games; nothing if the bot cannot play at all."""
        workspace = self._workspace
        yours = await workspace.runner.play(source, self.rules, seeds, judging=True)
        if isinstance(yours, Finding):
            workspace.failure = yours
            return {}
        for game in yours:
            if game.failure and (not workspace.failure or game.failure.key in ENDED_BY_HOST):
                workspace.failure, self.failed_seed = game.failure, game.seed
        ours = await workspace.runner.play(None, self.rules, seeds[: len(yours)])
        return {} if isinstance(ours, Finding) else dict(zip(SIDES, (yours, ours), strict=True))

    def _count(self, games: dict[str, list[Played]]) -> None:
        for side, played in games.items():
            for game in played:
                self.scores.setdefault(side, Score()).add(game)
        lost = self.losses + [game for game in games.get("yours", ()) if game.loss]
        self.losses = sorted(lost, key=lambda game: game.loss == "luck")[:LOSSES_LISTED]
        self._workspace.changed()


def _board(fields: Mapping[str, str]) -> tuple[Rules, int]:
    seed = checked_number("seed", fields["seed"], -MAX_SEED, MAX_SEED - MAX_PAGE_GAMES)
    return Rules(*LEVELS[fields["level"]], fields["first"]), seed
