"""What the history lists of a finished game.

Its figures derive from the record. Its dates, `assisted` and `known` do not: they also depend on
when it was played, and on what the player had seen of its board elsewhere.
"""

from typing import NamedTuple

from game.play.rules import Rules
from game.results import rates

IMPORTED = "imported"  # the kind of a game that was played in another program


class Summary(NamedTuple):
    id: str
    finished_at: int  # milliseconds since 1970, UTC
    rows: int
    cols: int
    mines: int
    kind: str  # as from `kind_of_board`, or "imported"
    won: bool
    time: int  # milliseconds
    bbbv: int
    solved_bbbv: int
    clicks: int
    assisted: bool
    known: bool
    daily: str | None  # the date of the daily board that this was, as YYYY-MM-DD
    begun_at: int | None = None  # of a daily board, if it is known; as `finished_at`

    @property
    def bbbv_per_second(self) -> float | None:
        return rates.bbbv_per_second(self.solved_bbbv, self.time)

    @property
    def efficiency(self) -> float | None:
        return rates.efficiency(self.solved_bbbv, self.clicks)

    @property
    def ranked(self) -> bool:
        return not (self.assisted or self.known or self.daily)

    @property
    def can_be_best(self) -> bool:
        """Only a ranked win competes for the best times of its category."""
        return self.won and self.ranked

    @property
    def category(self) -> str:
        """Records are kept apart by size and by kind of board."""
        return _category(self.rows, self.cols, self.mines, self.kind)


def kind_of_board(rules: Rules) -> str:
    if rules.no_guess:
        return f"no-guess-{rules.no_guess}"
    return rules.guesses or (rules.first_click if rules.terrain is None else "terrain")


def category_of(rules: Rules) -> str:
    """As `Summary.category`, for a game that has no summary."""
    return _category(*rules.size, kind_of_board(rules))


def _category(rows: int, cols: int, mines: int, kind: str) -> str:
    return f"{rows}x{cols}x{mines}/{kind}"
