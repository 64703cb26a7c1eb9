"""The `check` and `arena` commands."""

import asyncio
import json
import os
import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from game.build.errors import CommandError
from game.cli.child_process import ChildProcess
from game.cli.progress import ProgressBar
from game.cli.terminal import printable, show
from game.coding.arena.score import Score
from game.coding.findings import Finding, Picture, next_level
from game.coding.limits import MAX_OUTPUT, MAX_SOURCE
from game.coding.messages import Checked, Played, Printed
from game.coding.output import OutputLimit
from game.coding.runner import ENDED_BY_HOST, Runner
from game.coding.source import read_source
from game.formats.links.link import write_link
from game.play.rules import Rules
from game.text import InputError, say

MOST_GAMES_A_TASK = 50
TIMEOUTS_TO_GIVE_UP = 4  # If that many first games all overrun, waiting for the rest is no use.
BAR_WIDTH = 30


class Output:
    """Passes on what the code prints, to standard error, up to the limit."""

    def __init__(self) -> None:
        self._limit = OutputLimit()

    def add(self, printed: Printed) -> None:
        if shown := self._limit.allow(printed):
            print("\n".join(map(printable, shown.text.split("\n"))), end="", file=sys.stderr)
            if shown.cut:
                print(
                    "\n"
                    + say(
                        "The code printed too much: only the first {most:,} characters are shown.",
                        most=MAX_OUTPUT,
                    ),
                    file=sys.stderr,
                )


def check_file(exercise: str, path: Path, *, strict: bool = False) -> bool:
    """Print the verdict on an answer. True if it is right; with `strict`, at the next level too."""
    source = _read(path)

    async def check() -> Checked:
        return await _runner(path, Output()).check(exercise, source)

    verdict = asyncio.run(check())
    lines = [
        say(
            "Right. It passed all {n:,} case.", "Right. It passed all {n:,} cases.", n=verdict.cases
        )
    ]
    failures = [verdict.failure] if verdict.failure else verdict.harder if strict else []
    if failures:
        lines = [line for failure in failures for line in finding_lines(failure)]
    elif verdict.harder:
        lines += [next_level(verdict.harder), say("To see those cases, add --strict.")]
    for line in (*lines, *(say("Worth knowing: {note}", note=note) for note in verdict.notes)):
        show(line, sys.stdout)
    return not failures


def run_arena(path: Path | None, rules: Rules, seeds: range, *, as_json: bool) -> None:
    """Print how a bot does on these seeds. With no path, it is the built-in player."""
    score = play_games(path, rules, seeds, judging=not as_json)
    if as_json:
        figures = {"games": score.games, "won": score.won, "failed": score.failed}
        figures["unsound"] = score.unsound
        show(
            json.dumps(figures | {"interval": [round(end, 5) for end in score.interval]}),
            sys.stdout,
        )
    else:
        lines = [str(score), score.soundness, score.advice]
        if (game := score.first_missed) and game.missed and not score.first_failed:
            link = write_link(rules._replace(seed=game.seed))
            lines += [say("On the board {link}", link=link), *finding_lines(game.missed)]
        for line in filter(None, lines):
            show(line, sys.stdout)


def play_games(
    path: Path | None, rules: Rules, seeds: range, *, judging: bool = False, cores: int = 0
) -> Score:
    """The bot's score, from games played on that many cores; by default on all."""
    match = _Match(path, rules, seeds, judging)
    asyncio.run(match.play(cores or _cores()))
    return match.score


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Match:
    """Games are counted in order of seed, whichever process finishes first."""

    def __init__(self, path: Path | None, rules: Rules, seeds: range, judging: bool) -> None:
        self.score = Score()
        self._path, self._source = path, _read(path) if path else None
        self._rules, self._seeds, self._judging = rules, seeds, judging
        self._waiting = seeds
        self._early: dict[int, Played] = {}
        self._overruns = 0
        self._output, self._bar = Output(), ProgressBar(len(seeds), sys.stderr)

    async def play(self, cores: int) -> None:
        await asyncio.gather(*(self._work(cores) for _ in range(min(cores, len(self._seeds)))))
        if (game := self.score.first_failed) and game.outcome == "unsound" and self._source:
            runner = _runner(self._path, self._output)
            try:
                self._report(game, await runner.smallest(self._source, self._rules, game))
            finally:
                runner.close()

    def _report(self, game: Played, finding: Finding | None) -> None:
        link = write_link(self._rules._replace(seed=game.seed))
        lines = [say("The first failure was on the board {link}", link=link)]
        if game.failure and str(finding) != str(game.failure):
            lines += [str(game.failure), say("The smallest case that was found:")]
        for line in (*lines, *(finding_lines(finding) if finding else ())):
            show(line, sys.stderr)

    async def _work(self, cores: int) -> None:
        runner, mine = _runner(self._path, self._output), range(0)
        try:
            while (mine := mine or self._take(cores)) and self.score.games < len(self._seeds):
                with self._bar.showing(self.score.games):
                    games = await runner.play(
                        self._source, self._rules, mine, judging=self._judging
                    )
                if isinstance(games, Finding):
                    raise CommandError("\n".join(map(printable, finding_lines(games))))
                mine = mine[len(games) :]
                self._count(games)
        finally:
            runner.close()

    def _take(self, cores: int) -> range:
        """Few at the start, to hear of a fault soon, and few at the end, to finish together."""
        begun = len(self._seeds) - len(self._waiting)
        size = max(min(begun // 8, len(self._waiting) // (2 * cores), MOST_GAMES_A_TASK), 1)
        mine, self._waiting = self._waiting[:size], self._waiting[size:]
        return mine

    def _count(self, games: list[Played]) -> None:
        self._early |= {game.seed: game for game in games}
        score = self.score
        while game := self._early.pop(self._seeds.start + score.games, None):
            if game.outcome == "failed" and not score.first_failed:
                self._report(game, game.failure)
            score.add(game)
            self._overruns += bool(game.failure and game.failure.key in ENDED_BY_HOST)
            if self._overruns == score.games == TIMEOUTS_TO_GIVE_UP < len(self._seeds):
                show(
                    say(
                        "The first {n} game had to be stopped, so the rest count as failed "
                        "and were not played.",
                        "The first {n} games all had to be stopped, so the rest count as failed "
                        "and were not played.",
                        n=score.games,
                    ),
                    sys.stderr,
                )
                for seed in self._seeds[score.games :]:
                    score.add(Played(seed, "failed"))


def _runner(path: Path | None, output: Output) -> Runner:
    async def start() -> ChildProcess:
        return ChildProcess(path.resolve() if path else None)

    return Runner(start, output.add)


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return read_source(file.read(MAX_SOURCE + 1))
    except (InputError, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(printable(f"{path}: {reason}")) from None


def finding_lines(finding: Finding) -> Iterator[str]:
    """The finding as text: its sentence, its case, its boards side by side, its bars."""
    yield str(finding)
    yield from (f"  {line}" for line in finding.case.call.splitlines())
    yield from (f"  {line}" for line in finding.trace.splitlines())
    columns = [_picture_lines(picture) for picture in finding.case.pictures]
    widths = [max(map(len, column)) + 4 for column in columns]
    for pieces in zip_longest(*columns, fillvalue=""):
        yield "  " + "".join(map(str.ljust, pieces, widths)).rstrip()
    longest = max((max(bar.observed, bar.expected) for bar in finding.bars), default=0) or 1
    for outcome, observed, expected in finding.bars:
        bar = "#" * round(BAR_WIDTH * observed / longest)
        shares = say(
            "{observed:.2%}, should be {expected:.2%}", observed=observed, expected=expected
        )
        yield f"  {outcome:>8} {bar:{BAR_WIDTH}} {shares}"


def _picture_lines(picture: Picture) -> list[str]:
    cols = len(picture.rows[0])
    return [picture.caption] + [
        "".join(
            f"[{symbol}]" if row * cols + col in picture.marked else f" {symbol} "
            for col, symbol in enumerate(line)
        )
        for row, line in enumerate(picture.rows)
    ]
