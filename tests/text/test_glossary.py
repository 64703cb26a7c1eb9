"""Holds every message to the table in docs/glossary.md."""

import ast
import re
from functools import cache

import pytest

from tests.text.catalogues import FILES, ROOT, messages, read
from tests.text.test_catalogues import forms

# Nobody reads these as words: placeholders, names in code, flags and links.
CODE = re.compile(r"\{.*?\}|\w+\(.*?\)|\w*_\w+|--\w+|#\S+|return board")
ENDINGS = "(?:s|ged|ging|e?d|ing|es)?"


@cache
def column(heading):
    """Each row's word, with those that it rules out."""
    lines = (ROOT / "docs/glossary.md").read_text("utf-8").splitlines()
    headings, _, *rows = (line.strip("| ").split(" | ") for line in lines if line.startswith("|"))
    cells = (row[headings.index(heading)].removesuffix(")").partition(" (not ") for row in rows)
    return [(word, others.split(", ") if others else []) for word, _, others in cells]


@cache
def english(word):
    return re.compile(rf"\b{re.escape(word)}{ENDINGS}\b", re.IGNORECASE)


def synonyms_in(message):
    text = CODE.sub("", message)
    return [
        word for _, others in column("English") for word in others if english(word).search(text)
    ]


def faults_in(translation, message, tag):
    """The words that are ruled out, and the English terms whose word is missing."""
    faults = [word for _, others in column(tag) for word in others if word in translation]
    rows = [
        (term, word) for (term, _), (word, _) in zip(column("English"), column(tag), strict=True)
    ]
    text = CODE.sub("", message).lower()
    # The longest goes first and is taken out, so that a "daily board" is not also a "board".
    for term in sorted((term for term in dict(rows) if term in text), key=len, reverse=True):
        found = english(term).findall(text)
        text = english(term).sub("", text)
        # An ending can make another term: "opening" is also what one does to a cell.
        words = [word for each, word in rows if any(map(english(each).fullmatch, found))]
        if found and not any(word in translation for word in words):
            faults.append(term)
    return faults


def said_by_commands():
    """Their help and output, which are not translated: each string of several words."""
    for path in ROOT.glob("game/cli/*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in set(nodes) - docstrings:
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value:
                yield node.value


def test_no_message_has_a_second_word_for_a_thing():
    texts = [*said_by_commands(), *(text for message, _ in messages() for text in forms(message))]
    found = {text: synonyms_in(text) for text in texts}
    assert {text: words for text, words in found.items() if words} == {}


@pytest.mark.parametrize("tag", FILES)
def test_translations_use_the_words_of_the_glossary(tag):
    found = {
        (each.id, text): faults_in(text, forms(each.id)[-1], tag)
        for each in read(FILES[tag])
        if each.id
        for text in forms(each.string)
    }
    assert {pair: faults for pair, faults in found.items() if faults} == {}


def test_a_stray_word_is_noticed():
    assert synonyms_in("Squares are better than {picture}") == ["square"]
    assert faults_in("每日一局", "Daily board", "zh-Hans") == []
    assert faults_in("已翻开", "Flagged", "zh-Hans") == ["flag"]
    assert faults_in("这个棋盘", "This board", "zh-Hans") == ["棋盘", "board"]
