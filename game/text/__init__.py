"""Words for people. They stand in the source in English, and gettext finds their translations.

    say("Opened: {state}.", state=state)            text, now
    say("{n} mine", "{n} mines", n=count)           the form follows `n`
    say("Play", context="playback")                 one English text with several meanings
    Words(...), InputError(...)                     the same, but worded each time they are shown

A message must be a literal in one of these calls, or `tests/run.py --words` will not find it. So a
table holds `Words`, and `say(TABLE[kind], n=count)` adds the values. A message has one count,
`n`, that its form follows; a second count is a `Words` of its own, passed as a value.
"""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import Any

ENGLISH = NullTranslations()

_language = ENGLISH


def use_language(language: NullTranslations) -> None:
    global _language
    _language = language


class Words:
    """A message that is worded each time it is shown, so that it follows a change of language."""

    english: str
    plural: str
    context: str
    values: dict[str, Any]

    def __init__(self, message: "str | Words", plural: str = "", /, **values: Any) -> None:
        if isinstance(message, Words):
            self.english, self.plural = message.english, message.plural
            self.context, self.values = message.context, message.values | values
        else:
            self.english, self.plural = message, plural
            self.context, self.values = values.pop("context", ""), values

    def __str__(self) -> str:
        return self._translated().format_map(self.values)

    def __repr__(self) -> str:
        return f"Words({self.english!r}, **{self.values})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.english)

    def _translated(self) -> str:
        english, context = self.english, self.context
        if not self.plural:
            return _language.pgettext(context, english) if context else _language.gettext(english)
        forms = english, self.plural, int(self.values["n"])
        return _language.npgettext(context, *forms) if context else _language.ngettext(*forms)


def say(message: str | Words, plural: str = "", /, **values: object) -> str:
    """The message in the language in use, with its {placeholders} filled in."""
    return str(Words(message, plural, **values))


class InputError(ValueError):
    """Input that cannot be used. Its message is meant for the player.

    Code that must tell one such error from another gives it a subclass.
    """

    def __init__(
        self, message: str | Words, plural: str = "", /, *, field: str = "", **values: object
    ) -> None:
        self.words = Words(message, plural, **values)
        self.field = field  # the form field at fault, if there is one
        super().__init__(str(self.words))

    def __str__(self) -> str:
        return str(self.words)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled by its attributes, since a subclass may take other arguments."""
        return _bare_error, (type(self), *self.args), vars(self)


def _bare_error(kind: type[InputError], *args: object) -> InputError:
    return kind.__new__(kind, *args)


def sentence_gap() -> str:
    """What stands between two sentences. It may be nothing, which no message by itself can be."""
    return say("{first} {second}", context="two sentences", first="", second="")


def sentences(*parts: object) -> str:
    """One after another, leaving out any that is empty."""
    return sentence_gap().join(map(str, filter(None, parts)))


def listed(items: Iterable[str]) -> str:
    """With the language's own comma between them."""
    return say(", ", context="in a list").join(items)


def excerpt(text: object, longest: int = 24) -> str:
    """Someone's input, cut short enough to quote in a message."""
    whole = str(text)
    return whole if len(whole) <= longest else whole[:longest] + "…"
