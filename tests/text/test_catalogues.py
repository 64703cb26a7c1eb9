from string import Formatter

import pytest

from tests.text.catalogues import FILES, Markup, in_python, messages, read

ADVICE = "Run python tests/run.py --words, and translate what is empty or fuzzy"


@pytest.fixture(scope="module", params=FILES)
def catalogue(request):
    return read(FILES[request.param])


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    """Each with its format. A language may repeat or reorder them."""
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def test_a_language_has_exactly_the_messages_of_the_source(catalogue):
    assert len(messages()) > 1000
    assert {(each.id, each.context) for each in catalogue if each.id} == messages(), ADVICE
    assert not catalogue.obsolete, ADVICE


def test_every_message_is_translated_in_every_form(catalogue):
    for each in catalogue:
        if each.id:
            assert all(forms(each.string)) and not each.fuzzy, f"{each.id}: {ADVICE}"
            assert len(forms(each.string)) == (catalogue.num_plurals if each.pluralizable else 1)


def test_a_translation_has_the_english_placeholders(catalogue):
    for each in catalogue:
        if each.id:
            english = set().union(*map(placeholders, forms(each.id)))
            found = list(map(placeholders, forms(each.string)))
            assert set().union(*found) == english, each.id
            # Only the count may be left out of a form, as in "one mine".
            assert {name for form in found for name, *_ in english - form} <= {"n"}, each.id


def test_messages_are_found_in_python():
    source = """
class LateError(InputError): ...
say("Play", context="playback"), say(TABLE[kind], name="no message")
raise LateError("{n} mine", "{n} mines", field="mines", n=2)
"""
    assert set(in_python([source])) == {("Play", "playback"), (("{n} mine", "{n} mines"), None)}


def test_messages_are_found_in_markup():
    page = '<a data-label="Go"><b data-text data-context="verb">Flag &amp; go</b> no</a>'
    assert Markup(page).messages == [("Go", None), ("Flag & go", "verb")]


def test_a_message_that_could_not_be_translated_is_refused():
    with pytest.raises(ValueError, match="one literal"):
        list(in_python(['say(f"{count} left")']))
    with pytest.raises(ValueError, match="text alone"):
        Markup("<p data-text><b>Bold</b></p>")
