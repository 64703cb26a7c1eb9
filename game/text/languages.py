"""Chooses among the languages: English, and one for each .po file in static/languages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Language(NamedTuple):
    name: str  # in its own words
    tags: Sequence[str]  # its own first, then others that it serves

    @property
    def tag(self) -> str:
        return self.tags[0]


SOURCE_LANGUAGE = Language("English", ("en",))


def best_language(wishes: Iterable[str], languages: Iterable[Language]) -> str:
    """The first wish that can be met. "zh-Hant-HK" is tried whole, then "zh-Hant", then "zh"."""
    served = {tag.lower(): language.tag for language in languages for tag in language.tags}
    for wish in map(str.lower, wishes):
        while wish:
            if wish in served:
                return served[wish]
            wish = wish.rpartition("-")[0]
    return SOURCE_LANGUAGE.tag
