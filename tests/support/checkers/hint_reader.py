"""Follows a hint as a player does, for `hint_checker`, which knows what each sentence claims."""

import re

FORMS = []
_FIELDS = {
    "clue": r"[Tt]he \d at \(\d+, \d+\)",
    "cells": r"\(\d+, \d+\)(?:(?:, | and )\(\d+, \d+\))*",
    "mines": r"\d+ (?:more )?mines?",
    "room": r"\d+ (?:unknown |covered )?cells?",
    "int": r"\d+",
    "word": r"[a-z\d -]+?",
}


def form(template):
    """Registers the method that checks sentences of this form. `<kind>` is a field."""
    pattern = re.sub(r"<(\w+)>", lambda field: f"({_FIELDS[field[1]]})", re.escape(template))

    def register(method):
        FORMS.append((re.compile(pattern + "(?: |$)"), re.findall(r"<(\w+)>", template), method))
        return method

    return register


def cells_in(text):
    return [(int(row), int(col)) for row, col in re.findall(r"\((\d+), (\d+)\)", text)]


def figure(words):
    """The number in "2 more mines", whose noun must agree with it."""
    number = int(words.split()[0])
    assert words.endswith("s") == (number != 1), words
    return number


def agrees(words, count, one, many):
    assert words == (one if count == 1 else many), (words, count)


def mine_totals(rules):
    """How many mines can lie on the cells of these (cells, mines) rules: a set, empty if none."""
    seen = {}

    def search(rules):
        if any(not 0 <= need <= len(cells) for cells, need in rules):
            return set()
        rules = frozenset(rule for rule in rules if rule[0])
        if rules and rules not in seen:
            # Stay beside the cells last decided, so that few different states arise.
            cell = min(min(rules - whole or rules, key=lambda r: (len(r[0]), min(r[0])))[0])
            seen[rules] = {
                mine + rest
                for mine in (0, 1)
                for rest in search([(c - {cell}, n - mine * (cell in c)) for c, n in rules])
            }
        return seen.get(rules, {0})

    whole = frozenset(rules)
    return search(rules)


class Reader:
    """What a player knows, part of the way through a hint."""

    def __init__(self, position, total, given, proven_safe):
        self.position, self.total, self.proven_safe = position, total, proven_safe
        self.covered = {
            (r, c) for r, row in enumerate(position) for c, seen in enumerate(row) if seen == "?"
        }
        self.mines, self.safe = set(given), set()
        self.supposed = {}  # cell: whether it is a mine
        self.target = None  # the first of them, and so what a contradiction refutes
        self.cases = []  # each split whose second case is still to come
        self.broken = False

    def around(self, clue):
        return {(clue[0] + r, clue[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} & self.covered

    def unknown(self, clue):
        return frozenset(self.around(clue) - self.mines - self.safe - self.supposed.keys())

    def shown(self, clue):
        return int(self.position[clue[0]][clue[1]])

    def need(self, clue):
        near = self.around(clue)
        return self.shown(clue) - sum(c in self.mines or self.supposed.get(c, False) for c in near)

    def totals(self, clues, cell=None, mine=False):
        rules = [(self.unknown(clue), self.need(clue)) for clue in clues]
        return mine_totals([(c - {cell}, n - (mine and cell in c)) for c, n in rules])

    def left(self):
        return self.total - len(self.mines)

    def elsewhere(self):
        rest = self.covered - self.mines - self.safe - self.supposed.keys()
        return rest.difference(*map(self.around, self.step.needs))

    def read(self, step):
        self.step, self.named = step, set()
        self.found = {True: set(), False: set()}  # mines, and safe cells
        self.shared = set()
        text, sentences = step.text, len(re.findall(r"\.(?: |$)", step.text))
        assert 1 <= sentences <= 2
        while text:
            matches = [(m, k, f) for pattern, k, f in FORMS if (m := pattern.match(text))]
            assert len(matches) == 1, f"no single form fits: {text}"
            match, kinds, method = matches[0]
            method(self, *map(self.field, kinds, match.groups()))
            text = text[match.end() :]
        assert step.needs == {clue: self.need(clue) for clue in step.needs}
        assert not self.named or self.named == step.needs.keys()
        assert set(step.unknown) == set().union(*map(self.unknown, step.needs))
        assert set(step.shared) == self.shared
        near = set().union(*map(self.around, step.needs))
        assert self.mines & near <= set(step.known) <= self.mines
        if self.supposed:
            self.supposed |= {cell: mine for mine in self.found for cell in self.found[mine]}
            self.found = {True: set(), False: set()}
        assert (set(step.mines), set(step.safe)) == (self.found[True], self.found[False])
        assert step.supposed == bool(self.supposed)
        marked = dict.fromkeys(step.supposed_mines, True) | dict.fromkeys(step.supposed_safe, False)
        assert marked == self.supposed
        self.mines |= self.found[True]
        self.safe |= self.found[False]

    def field(self, kind, words):
        if kind == "clue":
            (clue,) = cells_in(words)
            assert self.shown(clue) == int(words[4])
            self.named.add(clue)
            return clue
        return {"cells": cells_in, "int": int, "room": figure}.get(kind, str)(words)

    def needs(self, clue, words):
        assert figure(words) == self.need(clue) > 0
        assert ("more" in words) == (self.need(clue) < self.shown(clue))

    def shares(self, a, b, noun=None):
        self.shared = self.unknown(a) & self.unknown(b)
        assert self.shared
        if noun:
            agrees(noun, len(self.shared), "cell", "cells")

    def least_shared(self, a):
        return self.need(a) - len(self.unknown(a) - self.shared)

    def conclude(self, cells, mine):
        """The step's own numbers must leave these cells no other way."""
        assert cells and not self.broken and self.totals(self.step.needs)
        for cell in cells:
            assert any(cell in self.unknown(clue) for clue in self.step.needs)
            assert not self.totals(self.step.needs, cell, not mine), cell
        self.found[mine] |= set(cells)

    def contradict(self):
        assert self.supposed and not self.broken and not self.totals(self.step.needs)
        self.broken = True
