import re

import pytest

from game.text import say
from tests.text.catalogues import messages

# Placeholders that never hold a plain 1: fixed limits, times and means with decimals, and names.
NEVER_ONE = {"most", "longest", "seconds", "a", "b", "cell", "format", "name", "mean", "peers_mean"}
# Words after which a plural is no longer what the number counts, and words that only look plural.
OTHER_WORDS = """
    a all an and are as at be but by for from in is it its ms of on or plus s than that the these
    this to was with across besides allows comes counts does gives goes has holds leaves lies means
    moves_in needs opens picks proves reads says shows takes touches
"""


def fixed_plurals(text):
    """The places where a count is followed by a noun that is always plural."""
    for found in re.finditer(r"\{(\w+)(?::,)?\}((?: [a-z-]+){1,3})", text):
        if found[1] not in NEVER_ONE:
            for word in found[2].replace("moves in", "moves_in").split():
                if word in OTHER_WORDS.split():
                    break
                if word.endswith("s") and not word.endswith("ss"):
                    yield found[0]


@pytest.mark.parametrize("text", ["{n} mines", "Has {count:,} more safe cells.", "{k} tries left"])
def test_a_fixed_plural_is_noticed(text):
    assert list(fixed_plurals(text))


def english():
    """Every text as it may stand with a count of 1, which a plural form's `n` never is."""
    for message, _ in messages():
        one, many = (message, "") if isinstance(message, str) else message
        yield from (one, re.sub(r"\{n(:,)?\}", "2", many))


def test_no_english_text_can_say_1_mines():
    found = [place for text in english() for place in fixed_plurals(text)]
    assert found == [], "Give both forms, or add a word that is no noun to OTHER_WORDS"


def test_no_english_text_dodges_the_plural():
    assert [text for text in english() if "(s)" in text] == []


@pytest.mark.parametrize(("mines", "words"), [(0, "0 mines"), (1, "1 mine"), (21, "21 mines")])
def test_the_form_follows_the_count(mines, words):
    assert say("{n} mine", "{n} mines", n=mines) == words


def test_a_value_that_looks_like_a_placeholder_stays_as_it_is():
    assert say("{name}: {n}", name="{n}", n=1) == "{n}: 1"
