import pickle
import re

import pytest

from game import hint
from game.formats.files.opened import FileError
from game.text import ENGLISH, use_language
from game.text.languages import SOURCE_LANGUAGE, Language, best_language
from tests.text.catalogues import FILES, translations


@pytest.fixture
def english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.fixture(scope="module")
def languages():
    found = [
        Language(path.stem, re.search(r"Tags: (.*)\\n", path.read_text("utf-8"))[1].split(", "))
        for path in FILES.values()
    ]
    return [SOURCE_LANGUAGE, *found]


@pytest.mark.parametrize(
    ("wishes", "best"),
    [
        (["zh"], "zh-Hans"),
        (["zh-CN"], "zh-Hans"),
        (["zh-TW"], "zh-Hant"),
        (["zh-HK"], "zh-Hant"),
        (["zh-Hant-HK"], "zh-Hant"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["en-GB"], "en"),
        (["en-GB", "zh"], "en"),
        (["tlh", "zh-TW"], "zh-Hant"),
        ([], "en"),
    ],
)
def test_the_best_language_is_chosen(wishes, best, languages):
    assert best_language(wishes, languages) == best


@pytest.mark.usefixtures("english_afterwards")
@pytest.mark.parametrize(
    ("tag", "words"),
    [("zh-Hans", "所以那一格是雷。B 处的 1 周围"), ("zh-Hant", "所以那一格是地雷。B 處的 1 周圍")],
)
def test_a_hint_is_worded_in_the_language_in_use(tag, words):
    use_language(translations(tag))
    assert words in hint(["1?1?", "111?"], 1, near=(0, 0)).lettered_text


@pytest.mark.usefixtures("english_afterwards")
def test_an_error_from_the_worker_is_worded_in_the_language_of_the_page():
    error = pickle.loads(pickle.dumps(FileError("RAWVF", "line", 3, "ragged", n=1, expected=2)))
    assert str(error) == "RAWVF, line 3: this row has 1 cell, but should have 2."
    use_language(translations("zh-Hans"))
    assert (type(error), error.cause) == (FileError, "ragged")
    assert not re.search("[a-z]", str(error))
