"""Names each group: by its shape, by its colours and by the rules of the game."""

from collections.abc import Iterable
from math import dist, inf

from game.jobs import Job
from game.picture.groups import Group
from game.picture.looks import Glyph, Vector
from game.picture.rules import Rules
from game.picture.shapes import fits

DIGITS = "12345678"
_POOR_FIT = 0.62
_CLEAR_LEAD = 0.07  # In correlation, over the next best symbol.
_STRAIN = 0.12  # The correlation that a broken rule costs.


class Naming:
    """`symbols` has one for each cell; `doubtful` and `strange` have the numbers of groups."""

    def __init__(self, groups: list[Group], rules: Rules):
        self.groups, self.rules = groups, rules
        self.symbols = ["?"] * len(rules.neighbours)
        self.doubtful: set[int] = set()
        self.strange: set[int] = set()
        self._glyphs = {n: group.glyph for n, group in enumerate(groups) if group.glyph}
        self._scores: dict[int, dict[str, float]] = {}

    def running(self) -> Job[None]:
        for number, glyph in self._glyphs.items():
            self._scores[number] = _scores(glyph)
            self._name(number, self._ranked(number)[0])
            yield 0.4 * number / len(self.groups)
        self._compare_glyphs()
        yield 0.5
        self._name_plain()
        yield 0.7
        for number in self._glyphs:
            self._weigh(number)
            yield 0.7 + 0.3 * number / len(self.groups)
        self._name_plain()
        self._doubt_odd_ones()

    def symbol(self, number: int) -> str:
        return self.symbols[self.groups[number].cells[0]]

    def _name(self, number: int, symbol: str) -> None:
        for cell in self.groups[number].cells:
            self.symbols[cell] = symbol

    def _ranked(self, number: int) -> list[str]:
        return sorted(self._scores[number], key=self._scores[number].__getitem__, reverse=True)

    def _strain(self, number: int, symbol: str) -> float:
        before = self.symbol(number)
        self._name(number, symbol)
        strain = self.rules.strain(self.symbols, self.groups[number].cells)
        self._name(number, before)
        return strain

    def _is_clear(self, number: int) -> bool:
        best, second = (self._scores[number][symbol] for symbol in self._ranked(number)[:2])
        return best > 0.75 and best - second > _CLEAR_LEAD

    def _faces(self, numbers: Iterable[int]) -> list[Vector]:
        faces = [face for number in numbers for face in self.groups[number].faces]
        return faces[:: 1 + len(faces) // 100]

    def _compare_glyphs(self) -> None:
        """The plainest glyphs show what this app's digits are like, in size, ground and ink."""
        clear = [number for number in self._glyphs if self._is_clear(number)]
        clear.sort(key=lambda number: -len(self.groups[number].cells))
        models = {self.symbol(number): number for number in reversed(clear)}
        digits = [number for number in clear if self.symbol(number) in DIGITS]
        grounds = [face[:3] for face in self._faces(digits)]
        for number, glyph in self._glyphs.items():
            scores = self._scores[number]
            if digits:
                unlike = abs(glyph.height / self._glyphs[digits[0]].height - 1) > 0.25
                unlike += _apart([self.groups[number].faces[0][:3]], grounds) > 60
                for digit in DIGITS:
                    scores[digit] -= 0.12 * unlike
            kin = [s for s, m in models.items() if dist(glyph.ink, self._glyphs[m].ink) < 45]
            if len(kin) == 1 and len(models) > 1 and models[kin[0]] != number:
                scores[kin[0]] += 0.1
            for symbol, model in models.items():
                if symbol in DIGITS and _hue_gap(glyph.ink, self._glyphs[model].ink) > 70:
                    scores[symbol] -= 0.15
            if max(scores.values()) < _POOR_FIT:
                scores["F"] = _POOR_FIT - 0.01  # Flags vary most.
            self._name(number, self._ranked(number)[0])

    def _weigh(self, number: int) -> None:
        """Let the rules choose among the symbols that a glyph might be."""
        scores, ranked = self._scores[number], self._ranked(number)
        rivals = [symbol for symbol in ranked if scores[symbol] > scores[ranked[0]] - 0.2]
        best, lead = ranked[0], inf
        if len(rivals) > 1:
            totals = {s: scores[s] - _STRAIN * self._strain(number, s) for s in rivals}
            best, second = sorted(totals, key=totals.__getitem__, reverse=True)[:2]
            lead = totals[best] - totals[second]
        self._name(number, best)
        if scores[best] < _POOR_FIT:
            self.strange.add(number)
        if lead < _CLEAR_LEAD or scores[best] < _POOR_FIT + 0.08 * (best != "F"):
            self.doubtful.add(number)

    def _name_plain(self) -> None:
        """Covered or blank: the numbers need some groups covered, and those show the look."""
        plain = [number for number in range(len(self.groups)) if number not in self._glyphs]
        self.doubtful -= set(plain)
        for number in plain:
            self._name(number, "?")
        opened = self._faces(n for n in self._glyphs if self.symbol(n) in DIGITS)
        if not opened:
            return
        gaps = {number: _apart(self.groups[number].faces, opened) for number in plain}
        needs = {number: self._need(number) for number in plain}
        needed = [number for number in plain if needs[number][0] > 0.12 * needs[number][1]]
        farthest = max((gaps[number] for number in needed), default=0)
        covered = self._faces(number for number in needed if gaps[number] > 0.4 * farthest)
        for number in plain:
            short, touched = needs[number]
            to_covered = _apart(self.groups[number].faces, covered) if covered else 40
            looks_open = gaps[number] < to_covered
            plainly = not 0.6 < (gaps[number] + 1) / (to_covered + 1) < 1.6
            if number in needed:
                blank, sure = looks_open and plainly, not looks_open
            elif touched >= 10 and to_covered > 15:
                blank, sure = True, True
            else:
                blank, sure = looks_open, plainly
            self._name(number, "0" if blank else "?")
            if not sure:
                self.doubtful.add(number)

    def _need(self, number: int) -> tuple[int, int]:
        """Of the numbers around a plain group: those that fail if it is blank, and all."""
        cells, neighbours = set(self.groups[number].cells), self.rules.neighbours
        around = {n for cell in cells for n in neighbours[cell] if self.symbols[n] in DIGITS}
        return self.rules.short_without(self.symbols, around, cells), len(around)

    def _doubt_odd_ones(self) -> None:
        """Two glyphs that are far apart cannot both be one digit: the rarer is in doubt."""
        models: dict[str, Glyph] = {}
        for number in sorted(self._glyphs, key=lambda number: -len(self.groups[number].cells)):
            glyph, symbol = self._glyphs[number], self.symbol(number)
            model = models.setdefault(symbol, glyph)
            if dist(glyph.shape, model.shape) > 4.6 or _hue_gap(glyph.ink, model.ink) > 70:
                self.doubtful.add(number)


def _scores(glyph: Glyph) -> dict[str, float]:
    scores = fits(glyph.shape)
    slimness = glyph.width / glyph.height
    if slimness < 0.3:  # A bare stem fills its box, and so has no shape.
        scores["1"] = max(scores["1"], 0.85)
    for symbol in scores:
        if symbol != "1" and slimness < (0.75 if symbol == "*" else 0.42):
            scores[symbol] -= 0.2
    return scores


def _apart(faces: list[Vector], others: list[Vector]) -> float:
    """The median distance from one of `faces` to the nearest of `others`."""
    gaps = sorted(min(dist(face, other) for other in others) for face in faces)
    return gaps[len(gaps) // 2]


def _hue_gap(one: Vector, other: Vector) -> float:
    """The distance between colours, lightness aside: blur pales a thin stroke."""
    shift = (sum(one) - sum(other)) / 3
    return dist(one, [value + shift for value in other])
