"""A hint and its steps. They keep their sentences as messages and cells, worded when read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from game.board.cells import Cell
from game.solve.patterns.clues import Clue
from game.text import Words, listed, say, sentences

CLUE_LETTERS = "ABCDEFGHJKLMNPQR"
CELL_LETTERS = "xyzwvutsrqnm"
MOST_SPOKEN = 6  # positions in one list

_NOUNS = {
    "mines": Words("{n} mine", "{n} mines"),
    "more_mines": Words("{n} more mine", "{n} more mines"),
}
_SPOKEN = {
    "clues": Words("Number: {places}.", "Numbers: {places}."),
    "mines": Words("Mine: {places}.", "Mines: {places}."),
    "safe": Words("Safe: {places}."),
}


class Count(NamedTuple):
    noun: str  # "mines" or "more_mines"
    number: int


Value: TypeAlias = "Clue | Count | list[Cell] | int"


class Sentence(NamedTuple):
    words: Words
    values: dict[str, Value]
    pattern: str | None = None  # the one that it names


def sentence(english: str, plural: str = "", /, **values: Value) -> Sentence:
    """As `Words`, but its clues and cells are named only when it is read."""
    return Sentence(Words(english, plural), values)


def needed(clue: Clue, known: frozenset[Cell]) -> Count:
    """Such as "2 mines", or "1 more mine" if some are known."""
    return Count("more_mines" if clue.covered & known else "mines", clue.need(known))


class Mention(NamedTuple):
    """A cell that a sentence names."""

    cell: Cell
    number: int | None  # what a clue shows; None for a covered cell


class HintStep(NamedTuple):
    """One or two sentences of a hint, and the cells to mark while they are read.

    Inside a supposition a step proves nothing outright: `mines` and `safe` are empty, and what
    it finds is added to `supposed_mines` and `supposed_safe`.
    """

    sentences: tuple[Sentence, ...]
    needs: dict[Cell, int]  # by clue, before this step; below 0 if a supposition overfills it
    mines: tuple[Cell, ...]  # newly proven
    safe: tuple[Cell, ...]  # newly proven
    known: tuple[Cell, ...]  # the mines, given or proven earlier, that its figures leave out
    unknown: tuple[Cell, ...]  # the cells around its clues that were undecided before it
    shared: tuple[Cell, ...]  # those of them that it speaks of as shared
    supposed_mines: tuple[Cell, ...]
    supposed_safe: tuple[Cell, ...]

    @property
    def clues(self) -> tuple[Cell, ...]:
        return tuple(self.needs)

    @property
    def supposed(self) -> bool:
        return bool(self.supposed_mines or self.supposed_safe)

    @property
    def pattern(self) -> str | None:
        """The pattern that it names, such as "1-2-1"."""
        return next((line.pattern for line in self.sentences if line.pattern), None)

    @property
    def text(self) -> str:
        """With cells given as (row, col)."""
        return self.worded(str)

    @property
    def pieces(self) -> list[str | Mention]:
        """The text in order, with a `Mention` wherever a view may draw a cell as a chip."""
        mentions: list[Mention] = []

        def gap(mention: Mention) -> str:
            mentions.append(mention)
            token = f"\0{len(mentions) - 1}\0"
            return token if mention.number is None else say("the {number}", number=token)

        parts = enumerate(_worded(self.sentences, gap).split("\0"))
        return [mentions[int(part)] if index % 2 else part for index, part in parts if part]

    def worded(self, place: Callable[[Cell], str]) -> str:
        """With each cell that it names given as `place(cell)`."""
        return _worded(self.sentences, _naming(place))

    def spoken(self, place: Callable[[Cell], str]) -> str:
        """For a screen reader: `worded`, then the places of the marks that it does not name."""
        named = {piece.cell for piece in self.pieces if isinstance(piece, Mention)}
        words = [self.worded(place)]
        for kind, cells in ("clues", self.clues), ("mines", self.mines), ("safe", self.safe):
            if rest := [cell for cell in cells if cell not in named]:
                places = say("; ", context="in a list").join(map(place, rest[:MOST_SPOKEN]))
                if rest[MOST_SPOKEN:]:
                    places = say(
                        "{first}; and {count:,} more", first=places, count=len(rest) - MOST_SPOKEN
                    )
                words.append(say(_SPOKEN[kind], places=places, n=len(rest)))
        return sentences(*words)


class Hint(NamedTuple):
    """`clues` prove that the cells in `safe` are safe, by way of the `mines`.

    They do so alone, but for two things: flags that are provably right are taken as read, and a
    hint of the kind "count" also uses the board's total.
    """

    kind: str  # "single", "pair", "chain" or "count"
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    clues: tuple[Cell, ...]
    steps: tuple[HintStep, ...]  # the reasoning, in order
    focus: tuple[Cell, ...]  # the clues that it turns on
    wrong_flags: tuple[Cell, ...] = ()  # anywhere on the board

    @property
    def given(self) -> tuple[Cell, ...]:
        """The flags that it takes as proven mines."""
        proven = {cell for step in self.steps for cell in step.mines}
        return tuple(cell for cell in self.mines if cell not in proven)

    @property
    def text(self) -> str:
        """The reasoning, with cells given as (row, col)."""
        words = self.worded(str)
        if self.wrong_flags:
            words = sentences(
                words,
                say("Wrongly flagged: {cells}.", cells=_listed(list(map(str, self.wrong_flags)))),
            )
        return words

    @property
    def letters(self) -> dict[Cell, str]:
        """A letter for each cell that the reasoning names, to show on the board."""
        clues = dict.fromkeys(v.cell for v in self._values() if isinstance(v, Clue))
        cells = dict.fromkeys(cell for v in self._values() if isinstance(v, list) for cell in v)
        return dict(chain(_lettered(clues, CLUE_LETTERS), _lettered(cells, CELL_LETTERS)))

    @property
    def lettered_text(self) -> str:
        return self.worded(self.letters.__getitem__)

    def worded(self, place: Callable[[Cell], str]) -> str:
        return sentences(*(step.worded(place) for step in self.steps))

    def _values(self) -> Iterator[Value]:
        lines = (line for step in self.steps for line in step.sentences)
        return (value for line in lines for value in line.values.values())


def hint_from(kind: str, steps: Sequence[HintStep]) -> Hint:
    """A hint whose marks are all read off its steps, with every clue in focus."""
    clues = tuple(dict.fromkeys(clue for step in steps for clue in step.clues))
    safe, mines = _merged(s.safe for s in steps), _merged(s.known + s.mines for s in steps)
    return Hint(kind, safe, mines, clues, tuple(steps), focus=clues)


def _merged(groups: Iterable[Iterable[Cell]]) -> tuple[Cell, ...]:
    return tuple(sorted(set(chain.from_iterable(groups))))


def _naming(place: Callable[[Cell], str]) -> Callable[[Mention], str]:
    def name(mention: Mention) -> str:
        at = place(mention.cell)
        return (
            at
            if mention.number is None
            else say("the {number} at {place}", number=mention.number, place=at)
        )

    return name


def _worded(lines: Iterable[Sentence], name: Callable[[Mention], str]) -> str:
    def word(value: Value) -> object:
        if isinstance(value, Clue):
            return name(Mention(value.cell, value.value))
        if isinstance(value, Count):
            return say(_NOUNS[value.noun], n=value.number)
        if isinstance(value, list):
            return _listed([name(Mention(cell, None)) for cell in value])
        return value

    texts = (
        say(line.words, **{field: word(value) for field, value in line.values.items()})
        for line in lines
    )
    return sentences(*(text[0].upper() + text[1:] for text in texts))


def _lettered(cells: dict[Cell, None], alphabet: str) -> Iterator[tuple[Cell, str]]:
    for index, cell in enumerate(cells):
        laps, letter = divmod(index, len(alphabet))
        yield cell, alphabet[letter] + "'" * laps


def _listed(names: list[str]) -> str:
    *first, last = names
    return say("{first} and {last}", first=listed(first), last=last) if first else last
