"""What a review says of one game. Light, so that a page can read it without the solver."""

from typing import NamedTuple

from game.board.cells import Cell
from game.coach.topics import (
    CLICKING,
    FINDING,
    GUESSING,
    HELP,
    PARTS,
    PATTERN_TIME,
    READING,
    SEARCHING,
    TRAVEL,
    WASTED,
)
from game.play.rules import Rules
from game.solve.patterns.skills import GUESS, SINGLE, SKILLS

LONGEST_WASTE = 1000  # milliseconds. In the rest of a wasted click's pause, the player was stuck.


class Verdict(NamedTuple):
    """`kind` is one of these.

    first: the move that began the game. safe: proven safe. forced: a guess, with nothing safe, or
    one that waiting could never settle. needless: any other guess. blunder: a sure loss. opening:
    a guess of either kind that looks for a first opening, as no click so far has touched a number.
    """

    index: int  # type: ignore[assignment]  # of its event; it hides tuple.index
    time: int  # milliseconds since the game's start
    cell: Cell  # the riskiest that the move itself opened; the fatal one if it lost
    kind: str
    risk: float  # of the whole move, under the rule for guesses
    best_risk: float  # the lowest that was available
    exact: bool  # false if the risks are estimates
    fatal: bool
    pause: int  # milliseconds since the last move that opened or flagged anything
    early: bool = False  # a forced guess, taken while some other cell was safe
    otherwise: str | None = None  # of an opening click: "forced" or "needless"
    missed: tuple[str, bool] | None = None  # the simplest skill that had a safe cell; if reduced

    @property
    def by_logic(self) -> str:
        """Its kind, with no allowance for looking for an opening."""
        return self.otherwise or self.kind


class Basis(NamedTuple):
    """What the review takes a move to rest on, so that its explanation says the same."""

    cell: Cell  # the one that gave the move its skill
    found: tuple[tuple[Cell, bool], ...]  # by earlier patterns, chains and counts; True for a mine
    plain: bool  # single numbers prove it from those


class Move(NamedTuple):
    """One click on the board, from the first opened cell on."""

    event: int  # its place in the record's events, which is where a replay seeks to
    time: int  # milliseconds since the game's start
    pause: int  # milliseconds since the click before
    action: str  # "open", "flag", "unflag" or "chord"
    cell: Cell
    skill: str | None  # None for the first click and for a wasted one
    reduced: bool  # known mines had to be taken from the pattern's numbers
    verdict: Verdict | None  # None unless it opened something
    wasted: bool  # it changed nothing
    own: bool  # false if the player had help with it
    mistake: bool  # a needless guess, a blunder, or a flag on a provably safe cell
    far: bool  # from the click before
    unused: bool  # a flag that no chord relied on
    solved_bbbv: int  # after it
    thought: int = 0  # the part of its pause that the hand does not explain
    given_away: float = 0  # of a forced guess: its risk beyond that of the auto-player's choice
    spared: bool = False  # the rule for guesses moved a mine from under it
    basis: Basis | None = None  # None if it has no skill
    by_mouse: bool = True  # false for a tap or a key

    @property
    def plain(self) -> bool:
        """The player's own, and proven by single numbers."""
        return self.own and self.skill == SINGLE

    @property
    def spent_on(self) -> str:
        """The key of `Review.spent` that names this kind of move."""
        return HELP if not self.own else WASTED if self.wasted else self.skill or SINGLE

    @property
    def hand(self) -> int:
        return self.pause - self.thought

    @property
    def part(self) -> str:
        """The key of `Review.parts` that gets its thought."""
        if self.spent_on in (HELP, WASTED):
            return self.spent_on
        if self.spent_on == SINGLE:
            return FINDING if self.far else READING
        return GUESSING if self.skill == GUESS else PATTERN_TIME

    @property
    def shares(self) -> dict[str, int]:
        """Its pause, by the keys of `Review.parts`."""
        part = self.part
        if part == HELP:
            return {HELP: self.pause}
        if part == WASTED:
            wasted = min(self.pause, LONGEST_WASTE)
            return {WASTED: wasted, FINDING if self.far else READING: self.pause - wasted}
        return {TRAVEL if self.far else CLICKING: self.hand, part: self.thought}

    @property
    def searching(self) -> int:
        """The part of its pause that went on finding it."""
        return self.shares.get(FINDING, 0)


class Loss(NamedTuple):
    kind: str  # "luck", "needless" or "blunder"
    move: Move
    verdict: Verdict
    cause: str | None = None  # "wrong-flag" or "slip"
    hasty: bool = False  # It came with no more thought than a plain move.


class Review(NamedTuple):
    rules: Rules
    time: int  # milliseconds
    won: bool
    bbbv: int
    moves: list[Move]
    pace: int  # milliseconds for a plain move near the last one; 0 if there was no plain move
    loss: Loss | None  # None for a win and for an unfinished game
    retried: bool  # it took up an earlier game, so the player may have seen its mines

    @property
    def parts(self) -> dict[str, int]:
        """Milliseconds for each of PARTS, and for help if there was any. They add up to `time`.

        In an unfinished game, the wait after the last click goes on finding the next.
        """
        parts = dict.fromkeys(PARTS, 0)
        for move in self.moves:
            for part, time in move.shares.items():
                parts[part] = parts.get(part, 0) + time
        parts[FINDING] += self.time - (self.moves[-1].time if self.moves else 0)
        return parts

    @property
    def spent(self) -> dict[str, int]:
        """The same time by skill. "single" has the reading, and the hand's part of every move."""
        parts = self.parts
        spent = dict.fromkeys(SKILLS, 0)
        for move in self.moves:
            if move.part in (PATTERN_TIME, GUESSING):
                spent[move.spent_on] += move.thought
        spent[SINGLE] = parts[CLICKING] + parts[TRAVEL] + parts[READING]
        spent[SEARCHING] = parts[FINDING]
        return spent | {name: parts[name] for name in (WASTED, HELP) if name in parts}

    @property
    def solved_bbbv(self) -> int:
        return self.moves[-1].solved_bbbv if self.moves else 0

    @property
    def estimated_time(self) -> int | None:
        """Milliseconds for the whole board at this game's speed; None with no speed to go by."""
        solved = self.solved_bbbv
        return round(self.time * self.bbbv / solved) if solved and self.time else None

    @property
    def verdicts(self) -> list[Verdict]:
        return [move.verdict for move in self.moves if move.verdict]

    def own_verdicts(self, kind: str) -> list[Verdict]:
        return [m.verdict for m in self.moves if m.own and m.verdict and m.verdict.kind == kind]

    @property
    def graded_guesses(self) -> list[Move]:
        """The player's forced guesses, but for those in a position too tangled to count."""
        on_terrain = self.rules.terrain is not None  # where every figure is an estimate
        forced = ((m, v) for m in self.moves if m.own and (v := m.verdict) and v.kind == "forced")
        return [move for move, verdict in forced if verdict.exact or on_terrain]

    @property
    def given_away(self) -> float:
        return sum(move.given_away for move in self.graded_guesses)
