"""A chain that the visitor edits, a walk on it, and three reels."""

import re
from collections import Counter, deque
from typing import NamedTuple

from game.chance.checks import adds_up_to_one
from game.chance.markov import MarkovChain, SeveralStationaryError
from game.chance.source import RandomSource
from game.lab.fields import Fields
from game.lab.source import WatchedSource
from game.lab.trace import Names, Watched
from game.play.rules import checked_seed
from game.text import InputError, Words, excerpt, say

MAX_STATES = 6
MAX_NAME = 10
STEPS_SHOWN = 24

_PRESET_ROWS = {
    "sticky": ("0.8 0.1 0.1", "0.1 0.8 0.1", "0.1 0.1 0.8"),
    "zot": ("0.2 0.6 0.2", "0.2 0.1 0.7", "0.1 0.3 0.6"),
}
_CHANCE = re.compile(r"((?:\d{1,20}\.?\d{0,20}|\.\d{1,20})(?:e-?\d\d?)?)(?:(%)|/(\d{1,20}))?")
_WORD = re.compile(r"[^][(),; ]+")
_COMMA = re.compile(r"(?<=\d),(?=\d)")  # may be a decimal one
_WIDE_SIGNS = str.maketrans("，、；。．％／（）", ",,;..%/()")
_PRESET_STATES = {
    "sticky": Words("Cherry, Lemon, Bell"),
    "zot": Words("Z, O, T"),
}


def preset(name: str) -> dict[str, str]:
    """The form's fields for one of the worked examples."""
    rows = {f"row{index}": row for index, row in enumerate(_PRESET_ROWS[name])}
    return {"states": say(_PRESET_STATES[name]), "initial": "1/3 1/3 1/3", **rows}


def read_states(text: str) -> list[str]:
    text = text.replace("\N{FULLWIDTH COMMA}", ",").replace("\N{IDEOGRAPHIC COMMA}", ",")
    names = text.split("," if "," in text else None)
    states = [name.strip() for name in names if name.strip()]
    if not 1 <= len(states) <= MAX_STATES or max(map(len, states)) > MAX_NAME:
        raise InputError(
            "Give 1 to {most} names of up to {longest} letters, with commas between them.",
            field="states",
            most=MAX_STATES,
            longest=MAX_NAME,
        )
    if len(set(states)) < len(states):
        repeated = Counter(states).most_common(1)[0][0]
        raise InputError("“{value}” is listed twice.", field="states", value=repeated)
    return states


def read_chances(text: str, count: int, field: str, name: str) -> list[float]:
    """Decimals, percentages or fractions that add up to 1."""
    text = re.sub(r" ?(/) ?| (%)", r"\1\2", " ".join(text.translate(_WIDE_SIGNS).split()))
    words = _WORD.findall(text)
    if len(words) != count and len(decimal := _WORD.findall(_COMMA.sub(".", text))) == count:
        words = decimal
    if len(words) != count:
        raise InputError(
            "{name}: it needs {n} number, one for each state, but has {found}.",
            "{name}: it needs {n} numbers, one for each state, but has {found}.",
            field=field,
            name=name,
            found=len(words),
            n=count,
        )
    chances = []
    for word in words:
        found = _CHANCE.fullmatch(word)
        divisor = found and (100 if found[2] else int(found[3] or 1))
        if not found or not divisor:
            raise InputError(
                "{name}: “{value}” is not a chance. Write it like 0.25, 25% or 1/4.",
                field=field,
                name=name,
                value=excerpt(word),
            )
        chances.append(float(found[1]) / divisor)
    if not adds_up_to_one(chances):
        raise InputError(
            "{name}: these add up to {total:.10g}, not 1.",
            field=field,
            name=name,
            total=sum(chances),
        )
    return chances


def read_chain(fields: Fields) -> MarkovChain[str]:
    states = read_states(fields["states"])
    rows = [
        read_chances(fields[f"row{i}"], len(states), f"row{i}", say("From {state}", state=state))
        for i, state in enumerate(states)
    ]
    initial = None
    if fields["initial"].strip():
        initial = read_chances(fields["initial"], len(states), "initial", say("Start"))
    return MarkovChain(states, rows, initial)


class Position(NamedTuple):
    trail: list[str]  # the latest states
    shares: list[float]
    steps: int
    row: int  # the state whose chances are drawn from
    point: float | None  # the draw
    target: int | None  # the state that it chose


class Walk(Watched[Position]):
    def __init__(self, fields: Fields) -> None:
        self.chain = read_chain(fields)
        self.seed = checked_seed(fields["seed"])
        self.visits: Counter[str] = Counter()
        self.recent: deque[str] = deque(maxlen=STEPS_SHOWN)
        self._source = WatchedSource(self.seed)
        self._states = self.chain.wander(seed=self._source)
        try:
            self.stationary: list[float] | None = list(self.chain.stationary().values())
        except SeveralStationaryError:
            self.stationary = None
        self.step()
        self._source.forget()  # That draw chose the start, and came from no row.

    def step(self) -> None:
        self._source.forget()
        state = next(self._states)
        self.visits[state] += 1
        self.recent.append(state)

    def scene(self, names: Names) -> Position:
        trail, point, place = list(self.recent), self._source.point, self.chain.states.index
        row = current = place(trail[-1])
        target = None
        if point is not None and names:
            target = names.get("index")
        elif point is not None:
            row, target = place(trail[-2]), current
        steps = self.visits.total() - 1
        return Position(trail, self.observed(), steps, row, point, target)

    def observed(self) -> list[float]:
        return [self.visits[state] / self.visits.total() for state in self.chain.states]


class Reels:
    """A spin is one walk of two steps: the start and both steps fill the three reels."""

    def __init__(self, chain: MarkovChain[str], seed: int) -> None:
        self.showing: list[str] = []
        self.spins = self.matches = 0
        self._chain = chain
        self._source = RandomSource(seed)

    def step(self) -> None:
        self.showing = self._chain.walk(2, seed=self._source)
        self.spins += 1
        self.matches += len(set(self.showing)) == 1

    def exact_rate(self) -> float:
        """Start somewhere, then stay twice."""
        rows = self._chain.transitions
        return sum(start * rows[i][i] ** 2 for i, start in enumerate(self._chain.initial or [1]))
