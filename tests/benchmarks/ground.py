"""Whether the odds come true on terrain, and the wins that knowing the ground gains.

The gain is paired on seeds, with its 95% interval. The odds are those of all undecided cells in
every third position of the first 400 games.
"""

from statistics import fmean, stdev

from game.generate.deal import deal, ground_of
from game.generate.terrain import GROUNDS, weights_of
from game.jobs import finish
from game.play.rules import Rules
from game.solve.odds import weighing_from
from tests.benchmarks._tables import at_most
from tests.support.autoplay import EXPERT, FIRST_CLICKS, play_quickly

START = FIRST_CLICKS["modern"]
STICKINESS = 80
FIRST_SEED = 7_000_000
BOARDS_FOR_ODDS = 400
BOARDS_FOR_WINS = 2_000
EVERY = 3  # Positions that follow one another are much alike.


def add_figures(facts, layout, ground, sums):
    """For each ground: its undecided cells, their mines, their odds, and their plain odds."""
    weighted, plain = (finish(weighing_from(f)).grid for f in (facts, facts._replace(weights=())))
    for row, col in facts.grid.cells(facts.unknown):
        if 0 < weighted[row][col] < 1:
            figures = 1, layout.has_mine((row, col)), weighted[row][col], plain[row][col]
            for place, figure in enumerate(figures):
                sums[ground[row * layout.cols + col]][place] += figure


def measure():
    sums, games = [[0] * 4 for _ in GROUNDS], []
    for number in range(BOARDS_FOR_WINS):
        rules = Rules(*EXPERT, seed=FIRST_SEED + number, terrain=STICKINESS)
        layout, seen = deal(rules, START), []
        knowing = play_quickly(layout, START, weights_of(rules), seen.append)
        games.append((knowing.won, play_quickly(layout, START).won))
        if number < BOARDS_FOR_ODDS:
            for facts in seen[::EVERY]:
                add_figures(facts, layout, ground_of(rules), sums)
    rows = [
        {
            "Ground": name,
            "Holds mines": f"{mines / cells:.1%}",
            "Mean odds": f"{odds / cells:.1%}",
            "Without weights": f"{plain / cells:.1%}",
            "Target": at_most(1, 100 * abs(odds - mines) / cells, "point apart"),
        }
        for name, (cells, mines, odds, plain) in zip(GROUNDS, sums, strict=True)
    ]
    gains = [100 * (knowing - blind) for knowing, blind in games]
    wins = {
        "Wins with weights": f"{fmean(knowing for knowing, _ in games):.1%}",
        "Without": f"{fmean(blind for _, blind in games):.1%}",
        "Points gained": f"{fmean(gains):.1f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1f}",
    }
    return [*rows, wins]
