"""Names each group: by its shape, by its colours and by the rules of the game."""

from math import dist, inf

from game.jobs import Job
from game.picture.glyphs import Glyph, Vector
from game.picture.groups import Group
from game.picture.plain import apart, faces_of, name_plain
from game.picture.rules import DIGITS, Rules
from game.picture.shapes import fits

# Scores are correlations with a drawing, moved up or down by other evidence.
_POOR_FIT = 0.62
_GOOD_FIT = 0.72
_CLEAR_LEAD = 0.07
_TWO_INKS = 0.4
_STRAIN = 0.15  # What a broken rule costs.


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
        self._compare_faces()
        self._name_plain()
        yield 0.7
        for number in self._glyphs:
            self._weigh(number)
            yield 0.7 + 0.3 * number / len(self.groups)
        self._name_blast()
        self._name_plain()
        self._doubt_odd_ones()
        self._doubt_open_faces()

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
        return best > _GOOD_FIT and best - second > _CLEAR_LEAD

    def _faces(self, symbols: str) -> list[Vector]:
        sure = (number for number in range(len(self.groups)) if number not in self.doubtful)
        return faces_of(self.groups[number] for number in sure if self.symbol(number) in symbols)

    def _compare_glyphs(self) -> None:
        """The plainest glyphs show what this app's digits are like, in size and ink."""
        clear = [number for number in self._glyphs if self._is_clear(number)]
        clear.sort(key=lambda number: -len(self.groups[number].cells))
        models = {self.symbol(number): number for number in reversed(clear)}
        digits = [number for number in clear if self.symbol(number) in DIGITS]
        for number, glyph in self._glyphs.items():
            scores = self._scores[number]
            if digits and abs(glyph.height / self._glyphs[digits[0]].height - 1) > 0.25:
                for digit in DIGITS:
                    scores[digit] -= 0.15
            kin = [s for s, m in models.items() if dist(glyph.ink, self._glyphs[m].ink) < 45]
            if len(kin) == 1 and len(models) > 1 and models[kin[0]] != number:
                scores[kin[0]] += 0.1
            for symbol, model in models.items():
                if symbol in DIGITS and _hue_gap(glyph.ink, self._glyphs[model].ink) > 70:
                    scores[symbol] -= 0.15
            if max(scores.values()) < _POOR_FIT - 0.1:
                scores["F"] = _POOR_FIT - 0.1  # Flags vary most.
            self._name(number, self._ranked(number)[0])

    def _compare_faces(self) -> None:
        """Whatever its shape, a mark on a covered face is no digit, and is most likely a flag."""
        plain = (n for n in range(len(self.groups)) if n not in self._glyphs)
        covered = faces_of(self.groups[n] for n in plain if self.symbol(n) == "?")
        blank = self._faces("0")
        for number in self._glyphs:
            others = (
                self.groups[n]
                for n in self._glyphs
                if n != number and self.symbol(n) in DIGITS and self._is_clear(n)
            )
            opened, scores = blank + faces_of(others), self._scores[number]
            if not covered or not opened:
                continue
            to_covered, to_open = (apart(self.groups[number].faces, f) for f in (covered, opened))
            if 2 * to_covered + 10 < to_open:
                scores["F"] = max(scores["F"], _GOOD_FIT)
                for digit in DIGITS:
                    scores[digit] -= 0.2
            elif 2 * to_open + 10 < to_covered:
                scores["?"] -= 0.2
                scores["F"] -= 0.06
                if self._glyphs[number].tones > _TWO_INKS:  # A JPEG smears a small digit's ink.
                    scores["1"] += 0.15
            self._name(number, self._ranked(number)[0])

    def _weigh(self, number: int) -> None:
        """Let the rules choose among the symbols that a glyph might be."""
        scores, ranked = self._scores[number], self._ranked(number)
        rivals = [symbol for symbol in ranked if scores[symbol] > scores[ranked[0]] - 0.2]
        best, lead = ranked[0], inf
        if len(rivals) > 1:
            cost = _STRAIN / len(self.groups[number].cells) ** 0.5
            totals = {s: scores[s] - cost * self._strain(number, s) for s in rivals}
            best, second = sorted(totals, key=totals.__getitem__, reverse=True)[:2]
            lead = totals[best] - totals[second]
        if best == "F" and self._is_pattern(number):
            self._name(number, "?")
            return
        self._name(number, best)
        if scores[best] < _POOR_FIT:
            self.strange.add(number)
        enough = _GOOD_FIT if best in DIGITS and lead < 2 * _CLEAR_LEAD else _POOR_FIT
        if lead < max(_CLEAR_LEAD, 0.4 * (1 - scores[best])) or scores[best] < enough:
            self.doubtful.add(number)

    def _is_pattern(self, number: int) -> bool:
        """Whether a mark is what every covered cell has: it is common, and too many for flags."""
        if 5 * len(self.groups[number].cells) < len(self.symbols) or self._faces("?"):
            return False
        return self._strain(number, "F") - self._strain(number, "?") >= 1

    def _name_plain(self) -> None:
        for number, group in enumerate(self.groups):
            if not group.glyph:
                self._name(number, "?")
                self.doubtful.discard(number)
        for number, (symbol, sure) in name_plain(self.groups, self.symbols, self.rules).items():
            self._name(number, symbol)
            if not sure:
                self.doubtful.add(number)

    def _name_blast(self) -> None:
        """Where mines are on show, the one that went off has a ground of its own."""
        for number in self._glyphs if "*" in self.symbols else ():
            group = self.groups[number]
            if len(group.cells) == 1 and self.symbol(number) == "F":
                grounds = [other.faces[0][:3] for other in self.groups if other is not group]
                if apart([group.faces[0][:3]], grounds) > 80:
                    self._name(number, "*")
                    self.doubtful.add(number)

    def _doubt_odd_ones(self) -> None:
        """Two glyphs that are far apart cannot both be one digit: the rarer is in doubt."""
        models: dict[str, Glyph] = {}
        for number in sorted(self._glyphs, key=lambda number: -len(self.groups[number].cells)):
            glyph, symbol = self._glyphs[number], self.symbol(number)
            model = models.setdefault(symbol, glyph)
            unlike = dist(glyph.shape, model.shape) > 4.6 or _hue_gap(glyph.ink, model.ink) > 70
            if unlike and symbol in DIGITS:
                self.doubtful.add(number)

    def _doubt_open_faces(self) -> None:
        """A 1 taken for a flag makes the blanks by it seem covered, yet both have an open face."""
        if not (opened := self._faces(DIGITS)):
            return
        hidden = (number for number in range(len(self.groups)) if self.symbol(number) in "?F")
        gaps = {number: apart(self.groups[number].faces, opened) for number in hidden}
        farthest = max((gaps[n] for n in gaps if n not in self._glyphs), default=0)
        self.doubtful.update(number for number, gap in gaps.items() if 3 * gap + 20 < farthest)


def _scores(glyph: Glyph) -> dict[str, float]:
    scores = fits(glyph.shape)
    slimness = glyph.width / glyph.height
    if slimness < 0.3:  # A bare stem fills its box, and so has no shape.
        scores["1"] = max(scores["1"], 0.85)
    if glyph.tones > _TWO_INKS:
        scores["F"] = max(scores["F"], _POOR_FIT) + 0.05
        for digit in DIGITS:
            scores[digit] -= 0.15
    elif scores["1"] > 0.68:  # Only its two colours tell the classic flag from a 1.
        scores["F"] -= 0.12
    if glyph.height < 0.35:
        scores["*"] -= 0.3
    for symbol in scores:
        if symbol != "1" and slimness < (0.75 if symbol == "*" else 0.42):
            scores[symbol] -= 0.2
    return scores


def _hue_gap(one: Vector, other: Vector) -> float:
    """The distance between colours, lightness aside: blur pales a thin stroke."""
    shift = (sum(one) - sum(other)) / 3
    return dist(one, [value + shift for value in other])
