"""The tournament's games, and the norms that are fitted to them.

`python -m tests.benchmarks._norms players.tar.xz` rewrites game/coach/insights/fitted.py.
"""

import sys
import tarfile
from math import sqrt
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from game.cli.inspect import contents_of
from game.coach.digest import digest_of
from game.coach.insights import fitted
from game.coach.insights.norms import Norm, pace_of, traits
from game.coach.insights.parts import FEWEST_WINS
from game.coach.review.review import reviewing_game
from game.coach.topics import PARTS
from game.jobs import finish

LEVELS = ("beginner", "intermediate", "expert")
HEAD = '''"""Fitted by tests/benchmarks/_norms.py, which rewrites this file.

The games are wins from the ninth Gold Sheep Cup (2021): github.com/putianyi889/Gold-Sheep-Cup
"""

from game.coach.insights.norms import Norm

'''


def reviews_in(archive, level, player="", most=None):
    """Each player's reviews at a level, in the order played; or only one player's.

    With `most`, it stops after that many games.
    """
    players = {}
    with TemporaryDirectory() as folder, tarfile.open(archive) as games:
        games.extractall(
            folder, (m for m in games if f"{player}/{level}/" in m.name), filter="data"
        )
        for path in sorted(Path(folder).rglob(f"{level}/*.avf"))[:most]:
            record = contents_of(path).readings[0].opened.record
            players.setdefault(path.parts[-3], []).append(finish(reviewing_game(record)))
    return players


def fit(players):
    """A level's norm, from a list of digests for each player. Every player weighs the same."""
    players = [(games, pace_of(games)) for games in players if len(games) >= FEWEST_WINS]
    rows = [(game, traits(game, pace), 1 / len(games)) for games, pace in players for game in games]
    parts, paces = range(len(PARTS)), [pace for _, pace in players]
    norm = Norm(
        paces=(round(min(paces)), round(max(paces))),
        bbbv=round(fmean(game.bbbv for game, _, _ in rows), 1),
        shares=[_least_squares([(x, g.parts[at] / g.time, w) for g, x, w in rows]) for at in parts],
        counts=[
            _least_squares([(x, g.counts[at] / g.bbbv, w) for g, x, w in rows]) for at in parts
        ],
        spreads=[],
    )
    misses = [_misses(norm, games, pace) for games, pace in players]
    return norm._replace(
        spreads=[round(sqrt(fmean(m[at] ** 2 for m in misses)), 4) for at in parts]
    )


def _misses(norm, games, pace):
    own = map(sum, zip(*(game.parts for game in games), strict=True))
    usual = map(sum, zip(*(norm.times_in(game, pace) for game in games), strict=True))
    return [(a - b) / sum(game.time for game in games) for a, b in zip(own, usual, strict=True)]


def _least_squares(cases):
    """The weights of the line through (traits, value, weight), by the normal equations."""
    size = range(len(cases[0][0]))
    matrix = [
        [sum(w * x[i] * x[j] for x, _, w in cases) + 1e-9 * (i == j) for j in size]
        + [sum(w * x[i] * y for x, y, w in cases)]
        for i in size
    ]
    for i in size:
        pivot = [value / matrix[i][i] for value in matrix[i]]
        matrix = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in matrix]
        matrix[i] = pivot
    return [round(row[-1], 4) for row in matrix]


def write_norms(levels):
    """From each level's reviews by player. Run `ruff format` afterwards."""
    norms = {
        level: fit([list(map(digest_of, reviews)) for reviews in players.values()])
        for level, players in levels.items()
    }
    Path(fitted.__file__).write_text(f"{HEAD}NORMS = {norms!r}\n", "utf-8")


if __name__ == "__main__":
    write_norms({level: reviews_in(sys.argv[1], level) for level in LEVELS})
