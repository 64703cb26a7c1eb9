"""What reviewing a won expert game costs: against `probabilities` on each of its positions, and
against the latest release."""

import subprocess
import sys
from itertools import count, islice
from tempfile import TemporaryDirectory
from time import process_time

from game.coach.review.review import reviewing_game
from game.formats.replay import write_replay
from game.jobs import finish
from game.play.game import Game, Status
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import LEVELS, Rules
from game.solve.analysis import forget
from game.solve.odds import probabilities
from game.solve.player import next_moves
from tests.benchmarks._tables import comparison
from tests.support.autoplay import deal
from tests.support.habits import Scripted
from tests.support.projects import ROOT

GAMES = 10
ROUNDS = 3
MOST_RATIO = 1.5
RULES = Rules(*LEVELS["expert"])
# A real record is mostly the pointer's path, which a review has to replay too.
CLICK = [Kind.MOVE] * 20 + [Kind.LEFT_DOWN, Kind.LEFT_UP]
RELEASE = "2165983"
TIME_REVIEWS = """
import sys, time
from game.formats.replay import read_replay
from game.jobs import finish
try:
    from game.coach.review.review import reviewing_game as reviewing
except ImportError:  # in the release
    from game.coach.review import reviewing_game as reviewing
records = list(map(read_replay, sys.stdin.read().split()))
start = time.process_time()
for record in records:
    finish(reviewing(record))
print((time.process_time() - start) / len(records))
"""


def beside_the_release(records):
    """Seconds a game, now and then, each in a process of its own."""
    replays = " ".join(map(write_replay, records))
    with TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", RELEASE, "game"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=old, check=True)
        command = [sys.executable, "-c", TIME_REVIEWS]
        rounds = [
            [
                float(subprocess.check_output(command, input=replays, text=True, cwd=folder))
                for folder in (ROOT, old)
            ]
            for _ in range(ROUNDS)
        ]
    return map(min, zip(*rounds, strict=True))


def played(seed):
    """A game clicked cell by cell, and the position before each click."""
    layout, start = deal("modern", seed)
    game, positions, cells = Game(Record(RULES, layout)), [], [start]

    def position():
        return game.field.position(range(RULES.rows), range(RULES.cols))

    while True:
        for cell in filter(game.field.is_covered, cells):
            positions.append(position())
            for kind in CLICK:
                game.apply(Event(game.time + 10, kind, *centre_of(cell)))
        if game.over:
            return game, positions
        cells = next_moves(position(), RULES.mines)


def seconds(run):
    forget()
    start = process_time()
    run()
    return process_time() - start


def costs(game, positions):
    runs = (
        lambda: finish(reviewing_game(game.record, grade=False)),
        lambda: [probabilities(position, RULES.mines) for position in positions],
    )
    rounds = [[seconds(run) for run in runs] for _ in range(ROUNDS)]
    return map(min, zip(*rounds, strict=True))


def measure():
    won = list(
        islice((pair for pair in map(played, count()) if pair[0].status is Status.WON), GAMES)
    )
    review, odds = max((tuple(costs(*pair)) for pair in won), key=lambda pair: pair[0] / pair[1])
    name = f"Verdicts for a won expert game, the worst of {GAMES}, in CPython"
    beside = f"`probabilities` for its positions: {1000 * odds:.0f} ms"
    rows = [comparison(name, f"{1000 * review:.0f} ms", beside, review / odds, MOST_RATIO)]
    flagged = [Scripted(seed).play() for seed in range(GAMES)]
    for kind, records in (
        ("those games", [game.record for game, _ in won]),
        ("games with flags", flagged),
    ):
        now, then = beside_the_release(records)
        beside = f"The latest release: {1000 * then:.0f} ms"
        rows.append(
            comparison(
                f"The full review, the mean of {kind}",
                f"{1000 * now:.0f} ms",
                beside,
                now / then,
                2,
            )
        )
    return rows
