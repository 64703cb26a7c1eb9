"""What the referee adds to the built-in player's own time, and what a second core gives.

The first row is CPU time, as the mean of 300 games. The second is the better of two runs of 1,000
games by the clock, and includes starting the child processes.
"""

from time import perf_counter, process_time

from game.cli.coding import play_games
from game.coding.arena.bots import built_in
from game.coding.arena.referee import play_game
from game.play.rules import LEVELS, Rules
from tests.benchmarks._tables import Target, comparison

EXPERT = Rules(*LEVELS["expert"], "classic")
REFEREED_GAMES, PARALLEL_GAMES = 300, 1000
ROUNDS = 2
MOST_REFEREE_RATIO, LEAST_SPEED_UP = 1.5, 1.7


def referee():
    thinking = 0.0

    def timed(rules):
        bot = built_in(rules)

        def ask(position, opened):
            nonlocal thinking
            start = process_time()
            answer = bot(position, opened)
            thinking += process_time() - start
            return answer

        return ask

    start = process_time()
    for seed in range(REFEREED_GAMES):
        play_game(timed, EXPERT._replace(seed=seed))
    whole, own = (1000 * total / REFEREED_GAMES for total in (process_time() - start, thinking))
    beside = f"The player's own: {own:.1f} ms"
    return comparison(
        "A refereed expert game", f"{whole:.1f} ms", beside, whole / own, MOST_REFEREE_RATIO
    )


def games_a_second(cores):
    start = perf_counter()
    play_games(None, EXPERT, range(PARALLEL_GAMES), cores=cores)
    return PARALLEL_GAMES / (perf_counter() - start)


def second_core():
    rounds = [(games_a_second(1), games_a_second(2)) for _ in range(ROUNDS)]
    one, two = map(max, zip(*rounds, strict=True))
    row = comparison("Games a second on two cores", f"{two:.0f}", f"One core: {one:.0f}", two / one)
    return row | {"Target": Target(f"≥ {LEAST_SPEED_UP}", two / one >= LEAST_SPEED_UP)}


def measure():
    return [referee(), second_core()]
