"""Checks a hint from the position alone. It shares no code with the solver.

It reads each step's English as a player would. Every sentence must have a known form, and every
figure in it must be right. Every conclusion must follow, by trying all layouts, from the numbers
that the step speaks of and from what was told before.
"""

from itertools import permutations

from tests.support.checkers.hint_reader import Reader, agrees, figure, form


class Checker(Reader):
    """A method for each form of sentence."""

    @form("<clue> touches only one covered cell, so that is a mine.")
    @form("<clue> touches only <room>, so they are mines.")
    def full(self, a, room=1):
        assert room == len(self.around(a)) == self.need(a)
        self.conclude(self.unknown(a), True)

    @form("<clue> needs <mines> and has only <room> left, so <word>.")
    def full_with_known(self, a, need, room, verdict):
        self.needs(a, need)
        assert room == len(self.unknown(a))
        agrees(verdict, room, "that is a mine", "they are mines")
        self.conclude(self.unknown(a), True)

    @form("<clue> touches no mine, so its neighbours are safe.")
    def blank(self, a):
        self.satisfied(a, "0 mines")

    @form("<clue> already touches its mine, so anything else that it touches is safe.")
    @form("<clue> already touches its <mines>, so anything else that it touches is safe.")
    def satisfied(self, a, mines="1 mine"):
        assert figure(mines) == self.shown(a) and self.need(a) == 0
        self.conclude(self.unknown(a), False)

    @form("Earlier reasoning showed that <cells> <word> safe.")
    def earlier(self, cells, verb):
        agrees(verb, len(cells), "is", "are")
        assert not self.supposed and self.proven_safe >= set(cells)
        self.found[False] = set(cells)

    @form("Known mines aside, <clue> counts as <int> and <clue> as <int>.")
    def reduced(self, a, first, b, second):
        assert (first, second) == (self.need(a), self.need(b)) != (self.shown(a), self.shown(b))
        self.shares(a, b)

    @form("Compare <clue> with <clue>.")
    def compare(self, a, b):
        assert (self.need(a), self.need(b)) == (self.shown(a), self.shown(b))
        self.shares(a, b)

    @form("Two numbers overlap here.")
    @form("This is the <word> pattern.")
    @form("This is one half of the <word> pattern.")
    def pattern(self, name="overlap"):
        a, b = self.step.needs
        assert self.step.pattern == name
        if name.startswith("1-2-"):
            along = range(name.count("-") + 1)
            line = [(b[0] + (a[0] - b[0]) * n, b[1] + (a[1] - b[1]) * n) for n in along]
            assert "-".join(str(self.need(clue)) for clue in line) == name
        else:
            expected = {(1, 1): ("1-1", "hole"), (2, 1): ("1-2",)}
            assert name in expected.get((self.need(a), self.need(b)), ("overlap",))

    @form(
        "<clue> needs <mines>, which can only be in the <word> that it shares with <clue>. "
        "That satisfies <clue> too, so anything else that it touches is safe."
    )
    def subset(self, a, need, noun, b, again):
        self.needs(a, need)
        self.shares(a, b, noun)
        assert b == again and self.unknown(a) == self.shared and self.need(a) == self.need(b)
        self.conclude(self.unknown(b) - self.shared, False)

    @form(
        "<clue> needs <mines>, but <clue> allows only <int> in the <word> that they share. "
        "So the other unknown <word> of <clue> <word>."
    )
    def excess(self, a, need, b, allowed, noun, others, again, verdict):
        self.needs(a, need)
        self.shares(a, b, noun)
        assert a == again and allowed == self.need(b) > 0
        rest = self.unknown(a) - self.shared
        agrees((others, verdict), len(rest), ("cell", "is a mine"), ("cells", "are mines"))
        self.conclude(rest, True)

    @form("Suppose that <cells> were <word>.")
    def suppose(self, cells, what):
        (cell,) = cells
        assert not self.supposed and cell in self.covered - self.mines - self.safe
        self.target = cell, {"a mine": True, "safe": False}[what]
        self.supposed = dict([self.target])

    @form("<clue> would have all it needs, so <cells> would be safe.")
    def would_be_satisfied(self, a, cells):
        assert self.supposed and self.need(a) == 0
        self.conclude(cells, False)

    @form("<clue> would need <mines>, with only <room> left. So <cells> would be <word>.")
    def would_be_full(self, a, need, room, cells, verdict):
        self.needs(a, need)
        assert self.supposed and room == len(self.unknown(a)) == len(cells)
        agrees(verdict, len(cells), "a mine", "mines")
        self.conclude(cells, True)

    @form(
        "<clue> would need <mines>, with only <room> left. So all would be mines, "
        "<cells> among them."
    )
    def would_be_full_with(self, a, need, room, cells):
        self.needs(a, need)
        assert self.supposed and room == len(self.unknown(a)) > len(cells)
        self.conclude(cells, True)

    @form(
        "<clue> would need <mines>, with at least <int> in the <word> that it shares with <clue>. "
        "That would satisfy <clue>, so <cells> would be safe."
    )
    def would_satisfy(self, a, need, least, noun, b, again, cells):
        self.needs(a, need)
        self.shares(a, b, noun)
        assert self.supposed and b == again and least == self.least_shared(a) == self.need(b) > 0
        self.conclude(cells, False)

    @form(
        "<clue> would need <mines>, but <clue> would allow only <int> in the <word> that they "
        "share. So <cells> would be <word>."
    )
    def would_exceed(self, a, need, b, allowed, noun, cells, verdict):
        self.needs(a, need)
        self.shares(a, b, noun)
        assert self.supposed and allowed == self.need(b) > 0
        agrees(verdict, len(cells), "a mine", "mines")
        self.conclude(cells, True)

    @form("But then <clue> would touch <mines>: too many.")
    def too_many(self, a, count):
        assert figure(count) == self.shown(a) - self.need(a) > self.shown(a)
        self.contradict()

    @form("But then <clue> would need <mines>, with no cell left.")
    @form("But then <clue> would need <mines>, with only <room> left.")
    def too_few(self, a, need, room=None):
        self.needs(a, need)
        assert room == (len(self.unknown(a)) or None)
        self.contradict()

    @form(
        "But then <clue> would need <mines>, with at least <int> in the <word> that it shares "
        "with <clue>, which allows only <int>."
    )
    def clash(self, a, need, least, noun, b, allowed):
        self.needs(a, need)
        self.shares(a, b, noun)
        assert least == self.least_shared(a) > allowed == self.need(b) > 0
        self.contradict()

    @form("Then, however the other mines were placed, these <int> numbers could not all be right.")
    def summary(self, count):
        assert count == len(self.step.needs) > 1
        self.contradict()

    @form("There are two cases. First, say that <cells> is a mine.")
    def first_case(self, cells):
        (cell,) = cells
        assert self.supposed and not self.broken and cell not in self.supposed
        self.cases.append((cell, dict(self.supposed)))
        self.supposed[cell] = True

    @form("Now say instead that <cells> is safe.")
    def second_case(self, cells):
        cell, before = self.cases.pop()
        assert self.broken and cells == [cell]
        self.supposed, self.broken = before | {cell: False}, False

    @form("So <cells> cannot be <word>: it is <word>.")
    def refuted(self, cells, what, verdict):
        cell, mine = self.target
        assert self.broken and not self.cases and cells == [cell]
        assert (what, verdict) == (("a mine", "safe") if mine else ("safe", "a mine"))
        self.supposed, self.broken = {}, False
        self.found[not mine].add(cell)

    @form("One number proves <mines> that you have not flagged.")
    @form("Simple patterns prove <mines> that you have not flagged.")
    def placed(self, count):
        """Each must fall to one or two of the step's numbers, given those found before it."""
        clues, before = list(self.step.needs), set(self.mines)
        assert self.step.text.startswith("One") == (len(clues) == 1)
        assert figure(count) == len(self.step.mines)
        groups = [(clue,) for clue in clues]
        groups += [(a, b) for a, b in permutations(clues, 2) if self.unknown(a) & self.unknown(b)]
        while missing := set(self.step.mines) - self.mines:
            for few in groups:
                cells = self.unknown(few[0]) & missing
                self.mines |= {cell for cell in cells if not self.totals(few, cell)}
            assert missing & self.mines
        self.found[True], self.mines = self.mines - before, before

    @form("The board has no mines, so every cell is safe.")
    @form("The board has <mines>, and <word> known. So every other cell is safe.")
    def none_left(self, total="0 mines", verb="they are all"):
        assert figure(total) == self.total == len(self.mines) == len(self.step.known)
        agrees(verb, self.total, "it is", "they are all")
        self.found[False] = self.covered - self.mines

    @form("Count the mines: the board has <mines>.")
    def whole_count(self, total):
        self.count(self.total, 0, total)

    @form("Count the mines: <int> in all, less the <int> known, leaves <mines>.")
    def count(self, total, known, left):
        assert (total, known, figure(left)) == (self.total, len(self.mines), self.left())
        assert set(self.step.known) == self.mines

    def used_up(self, need):
        assert figure(need) == self.left() == min(self.totals(self.step.needs))
        assert ("more" in need) == any(self.need(c) < self.shown(c) for c in self.step.needs)
        self.found[False] = self.elsewhere()

    @form(
        "This number needs <mines>, and no others are left. "
        "So every unknown cell that it does not touch is safe."
    )
    def used_up_by_one(self, need):
        assert len(self.step.needs) == 1
        self.used_up(need)

    @form(
        "These numbers share <word> and need <mines> in all, and no others are left. "
        "So every unknown cell that they do not touch is safe."
    )
    def used_up_apart(self, what, need):
        pairs = permutations(self.step.needs, 2)
        common = set.union(*(self.around(a) & self.around(b) for a, b in pairs))
        assert common <= self.mines and what == ("only known mines" if common else "no cells")
        assert figure(need) == sum(map(self.need, self.step.needs))
        self.used_up(need)

    @form(
        "Together these numbers need at least <mines>, and no others are left. "
        "So every unknown cell that they do not touch is safe."
    )
    def used_up_together(self, need):
        assert len(self.step.needs) > 1
        self.used_up(need)

    def counted_with(self, cells, numbers, left):
        """How many mines the unknown cells could hold in all, with one on the cell."""
        self.suppose(cells, "a mine")
        agrees(numbers, len(self.step.needs), "this number", "these numbers")
        spare = range(len(self.elsewhere()) + 1)
        possible = {1 + near + far for near in self.totals(self.step.needs) for far in spare}
        assert left == self.left() and left not in possible
        self.broken = True
        return possible

    @form(
        "If <cells> were a mine, it and <word> would take at least <mines>: too many, with <int> "
        "left."
    )
    def count_too_many(self, cells, numbers, count, left):
        assert min(self.counted_with(cells, numbers, left)) == figure(count) > left

    @form(
        "If <cells> were a mine, <word> would let the unknown cells, that one included, hold only "
        "<mines>: too few, with <int> left."
    )
    def count_too_few(self, cells, numbers, count, left):
        assert max(self.counted_with(cells, numbers, left)) == figure(count) < left

    @form("If <cells> were a mine, no way of satisfying <word> would use exactly the <mines> left.")
    def count_mismatch(self, cells, numbers, left):
        self.counted_with(cells, numbers, figure(left))

    @form("If <cells> were safe, the other cells could not hold exactly the <mines> left.")
    def count_without(self, cells, left):
        self.suppose(cells, "safe")
        spare = range(len(self.elsewhere()) + 1)
        possible = {near + far for near in self.totals(self.step.needs) for far in spare}
        assert figure(left) == self.left() and self.left() not in possible
        self.broken = True


def check_hint(position, total, flags, hint, proven_safe=frozenset()):
    """Raises AssertionError unless every step is true, and the hint's marks are the steps'.

    `hint.given` is taken as read; that those flags are provable is for the caller to check.
    It may recall, with no proof, only cells in `proven_safe`.
    """
    assert set(hint.given) <= set(flags)
    reader = Checker(position, total, hint.given, proven_safe)
    for step in hint.steps:
        try:
            reader.read(step)
        except AssertionError as error:
            raise AssertionError(f"{step.text}\n{position} {total} {flags}\n{hint.text}") from error
    assert hint.steps and not reader.supposed
    assert set(hint.mines) == reader.mines and set(hint.safe) <= reader.safe
    assert {clue for step in hint.steps for clue in step.needs} <= set(hint.clues)
    assert hint.text.startswith(" ".join(step.text for step in hint.steps))
    return reader.safe
