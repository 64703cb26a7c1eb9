"""Times the solver. It runs unchanged in CPython and in Pyodide, each with its own CPU clock."""

from game.solve.analysis import forget
from game.solve.odds import probabilities
from game.solve.player import next_moves
from tests.support.autoplay import FIRST_CLICKS, deal, play


def odds_seconds(cases, clock):
    """The time for each position, with nothing remembered from the one before."""
    seconds = []
    for position, mines in cases:
        forget()
        start = clock()
        probabilities(position, mines)
        seconds.append(clock() - start)
    return seconds


def game_seconds(games, clock):
    """The mean time that `next_moves` takes over an expert game, under each rule in turn."""
    seconds = 0.0

    def timed(position, mines):
        nonlocal seconds
        start = clock()
        cells = next_moves(position, mines)
        seconds += clock() - start
        return cells

    for seed in range(games):
        forget()
        play(*deal(list(FIRST_CLICKS)[seed % 2], seed), timed)
    return seconds / games
