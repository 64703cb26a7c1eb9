"""Code in the shapes in which people paste it."""

import pytest

from game.coding.exercises.examiner import Examiner
from game.coding.exercises.judge import judge
from game.coding.program import Program
from tests.coding.answers import REVEAL, changed

PLUG_IN = "# @lc app=leetcode id=529 lang=python3\nfrom leetgo_py import *\n# @lc code=start"
UNIT_TEST = "import unittest\nclass Test(unittest.TestCase): pass\nunittest.main(argv=['x'])\n"
SHAPES = {
    "non-breaking spaces": REVEAL.replace("    ", "\xa0 \xa0 "),
    "zero-width spaces": REVEAL.replace("\n", "\n\u200b"),
    "tabs": REVEAL.replace("    ", "\t"),
    "fences": f"```python3{REVEAL}```",
    "a LeetCode post's fences": f"```Python3 []{REVEAL}```",
    "a plug-in's header": PLUG_IN + REVEAL,
    "no class line": REVEAL.replace("class Solution:", ""),
    "a failing test": REVEAL + "assert Solution().updateBoard([['E']], [0, 0]) == []",
    "unittest": REVEAL + UNIT_TEST,
    "a template's calls": REVEAL + "obj = Solution(m, n)\nboard = eval(input())",
    "late annotations": "from __future__ import annotations" + REVEAL.replace("[str]", "[char]"),
    "ready-made names": "add(mean([1]), maxsize), loads('1'), digits, timedelta, copy.copy"
    + REVEAL,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_answer_is_found_and_runs(shape):
    examiner = Examiner(Program(SHAPES[shape]), print, print)
    reveal = examiner.function("update_board(board, click)")
    assert reveal([["E", "E", "M"]], [0, 0]) == [["B", "1", "M"]]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (REVEAL + "print Solution()", "Python 2. In Python 3, write print(x)"),
        (changed(REVEAL, "r, c = click", "r, c = click; xrange(r)"), "range in place of xrange"),
        (changed(REVEAL, "        r, c = click", "\tr, c = click"), "tabs and spaces"),
        (changed(REVEAL, "c = click", "c = click; len(filter(None, click))"), "list(filter("),
        (REVEAL + "mine = “M”", "has curly quotes"),
        ("class Solution {\npublic:\n};", "another language"),
        ("from absent import Line" + REVEAL.replace("deque", "Line"), "No module named absent"),
        (REVEAL.replace("deque", "Line") + "1 / 0", "'Line' is not defined"),
    ],
    ids=[
        "print",
        "xrange",
        "mixed tabs",
        "filter",
        "curly quotes",
        "C++",
        "a needed import",
        "a typo above a test",
    ],
)
def test_one_sentence_names_the_cause(source, words):
    failure = judge("reveal", source).failure
    assert (words in str(failure), failure.line > 0) == (True, True)
