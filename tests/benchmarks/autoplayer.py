"""The auto-player's win rate on expert boards, on all cores."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from game.coding.arena.score import Score
from game.coding.messages import Played
from tests.benchmarks._tables import Target
from tests.support.autoplay import ask_player, deal, play_quickly

FIRST_SEED = 10_000_000  # Nothing was tuned on these seeds, and nothing may be.
GAMES = 180_000
PUBLISHED = {"classic": 0.41, "modern": 0.543}
FIRST_CLICKS = {
    "classic": "Classic: safe, in a corner",
    "modern": "Modern: opens a zero, at (3, 3)",
}
FEW_CELLS = 10
ask_once = cache(ask_player)


def ask(facts):
    """The player always answers a position the same way, and the first few recur often."""
    return (ask_once if facts.opened.bit_count() <= FEW_CELLS else ask_player)(facts)


def game(rule, seed):
    return Played(seed, "won" if play_quickly(*deal(rule, seed), ask=ask).won else "lost", ())


def row(rule, score):
    low, high = score.interval
    return {
        "First click": FIRST_CLICKS[rule],
        "Won": f"{score.won:,} of {score.games:,}",
        "Rate": f"{score.won / score.games:.2%}",
        "Interval": f"{low:.2%} to {high:.2%}",
        "Target": Target(f"All above {PUBLISHED[rule]:.1%}", low > PUBLISHED[rule]),
    }


def win_rate(pool, rule):
    score, seeds = Score(), range(FIRST_SEED, FIRST_SEED + GAMES)
    for played in pool.map(partial(game, rule), seeds, chunksize=100):
        score.add(played)
    return row(rule, score)


def measure():
    with ProcessPoolExecutor() as pool:
        return [win_rate(pool, rule) for rule in PUBLISHED]
