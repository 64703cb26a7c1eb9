"""The stored form of what training remembers."""

import re

from game.formats.stored import read_document, typed, write_json
from game.results.daily import END_OF_DATES
from game.training.memory import LEARNED, NEW, Card, Rating, Training

VERSION = 1
# A card is one string, since a document may have only so many brackets.
_CARD = re.compile(
    r"([0-8?]{1,9}(?:/[0-8?]{1,9}){0,8}) (\d{1,2}) (erred|stalled|missed) "
    r"(\d{1,14}) (-?\d) (\d{1,6})",
    re.ASCII,
)


def write_training(training: Training) -> str:
    cards = [" ".join(["/".join(c.position), *map(str, c[1:])]) for c in training.cards.values()]
    fields = training._asdict() | {"cards": cards, "lessons": sorted(training.lessons)}
    return write_json({"version": VERSION, **fields})


def read_training(text: str) -> Training:
    """What was written, or a ValueError if it is damaged."""
    fields = read_document(text, VERSION)
    return Training(
        ratings={name: _rating(pair) for name, pair in typed(fields.get("ratings"), dict).items()},
        lessons=frozenset(typed(name, str) for name in typed(fields.get("lessons"), list)),
        drilled_at={k: typed(at, int) for k, at in typed(fields.get("drilled_at"), dict).items()},
        games=tuple(typed(name, str) for name in typed(fields.get("games"), list)),
        best_rush=typed(fields.get("best_rush"), int),
    ).with_cards(map(_card, typed(fields.get("cards"), list)))


def _rating(stored: object) -> Rating:
    value, answers = typed(stored, list)
    is_number = isinstance(value, int | float) and abs(value) < 10_000
    if not is_number or not 0 <= typed(answers, int) < 10**9:
        raise ValueError("a rating is out of range")
    return Rating(value, answers)


def _card(stored: object) -> Card:
    if not (found := _CARD.fullmatch(typed(stored, str))):
        raise ValueError("a card is damaged")
    rows, mines, reason, met_at, stage, answers = found.groups()
    card = Card(tuple(rows.split("/")), int(mines), reason, int(met_at), int(stage), int(answers))
    ragged = len(set(map(len, card.position))) > 1
    if ragged or card.met_at >= END_OF_DATES or not NEW <= card.stage <= LEARNED:
        raise ValueError("a card is out of range")
    return card
