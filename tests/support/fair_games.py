"""Games under a rule for guesses. `python -m tests.support.fair_games 1000` plays expert ones."""

import sys

from game import probabilities
from game.app.board.solver_view import whole
from game.app.guesses import settle_guess
from game.generate.deal import deal
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import GUESS_RULES, LEVELS, Rules
from tests.support.positions import covered_cells


def click(game, cell, kind=Kind.OPEN):
    event = Event(game.time + 100, kind, *centre_of(cell))
    if game.record.rules.guesses:
        settle_guess(game, event)
    game.apply(event)


def odds_of(game):
    """The provably safe cells, and the undecided ones with the riskiest last."""
    position, mines, *_ = whole(game.field)
    odds = probabilities(position, mines)
    undecided = set(covered_cells(position)) - odds.safe - odds.mines
    return sorted(odds.safe), sorted(undecided, key=lambda c: (odds.grid[c[0]][c[1]], c))


def play_recklessly(rule, seed, level="expert", *, needless_at=None):
    """Open what is safe, or else the riskiest cell that may be. At one turn, guess regardless."""
    rules = Rules(*LEVELS[level], seed=seed, guesses=rule)
    game, turn = Game(Record(rules, deal(rules, (3, 3)))), 0
    click(game, (3, 3))
    while not game.over:
        safe, undecided = odds_of(game)
        if safe and undecided and needless_at is not None and turn >= needless_at:
            click(game, undecided[0])
            break
        for cell in safe or undecided[-1:]:
            click(game, cell)
        turn += 1
    return game


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    for name in GUESS_RULES:
        print(name, sum(play_recklessly(name, seed).field.cleared for seed in seeds), "won")
    guessed = (play_recklessly("strict", seed, needless_at=seed % 8) for seed in seeds)
    print("needless guesses:", sum(game.field.exploded for game in guessed), "lost")
