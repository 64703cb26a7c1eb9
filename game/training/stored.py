"""The stored form of what training remembers."""

import re
from typing import Any

from game.formats.stored import read_document, typed, write_json
from game.results.daily import END_OF_DATES
from game.training.memory import LEARNED, NEW, Card, Training
from game.training.rounds import Round, Underway, kept
from game.training.tallies import Tallies, Tally

VERSION = 2
# A card or a tally is one string, since a document may have only so many brackets.
_POSITION = r"([0-8?]{1,9}(?:/[0-8?]{1,9}){0,8}) (\d{1,2})"
_CARD = _POSITION + r" (erred|stalled|missed) (\d{1,14}) (-?\d) (\d{1,6})(?: ([0-9a-f]{16}))?"
_TALLY = r"(\S{1,40}) (\S{0,40}) (\d{1,9}) (\d{1,12}) (-?\d{1,9}(?:\.\d+)?)"
_ROUND = r"([a-z-]{1,40}) (\d{1,14}) (-?\d{1,9}(?:\.\d+)?) (\d{1,12})(?: (\d{1,12}))?"
_SITTING = r"(\d{1,9}) (\d{1,9})"
_UNDERWAY = " ".join([r"(\d{1,12})"] * 6 + [r"(\d{1,60})"] * 3)


def write_training(training: Training) -> str:
    fields = training._asdict() | {
        "results": [_joined(*key, *tally) for key, tally in sorted(training.results.items())],
        "cards": [_joined("/".join(card.position), *card[1:]) for card in training.cards.values()],
        "lessons": sorted(training.lessons),
        "drilled_at": dict(sorted(training.drilled_at.items())),
        "posed": {name: _joined("/".join(rows), n) for name, (rows, n) in training.posed.items()},
        "rounds": [_joined(*each[:-1], each.seed or "") for each in training.rounds],
        "underway": {name: _joined(*at) for name, at in training.underway.items()},
        "sittings": {name: _joined(*sitting) for name, sitting in training.sittings.items()},
    }
    return write_json({"version": VERSION, **fields})


def read_training(text: str) -> Training:
    """What was written, by this release or an earlier one, or a ValueError if it is damaged."""
    fields = read_document(text, VERSION)
    if fields["version"] == 1:
        fields = _from_version_1(fields)
    posed = {name: _parts(_POSITION, at) for name, at in typed(fields.get("posed"), dict).items()}
    sittings = {
        name: _parts(_SITTING, at) for name, at in typed(fields.get("sittings", {}), dict).items()
    }
    return Training(
        results=_tallies(fields.get("results")),
        retired=_times(fields.get("retired")),
        lessons=frozenset(typed(name, str) for name in typed(fields.get("lessons"), list)),
        drilled_at=_times(fields.get("drilled_at")),
        games=tuple(typed(name, str) for name in typed(fields.get("games"), list)),
        best_rush=typed(fields.get("best_rush"), int),
        rounds=kept(map(_round, typed(fields.get("rounds"), list))),
        underway={
            name: Underway(*map(int, _parts(_UNDERWAY, at)))
            for name, at in typed(fields.get("underway"), dict).items()
        },
        sittings={name: (int(day), int(n)) for name, (day, n) in sittings.items()},
        device=_parts(r"(\w{0,40})", fields.get("device"))[0],
        posed={name: (tuple(rows.split("/")), int(n)) for name, (rows, n) in posed.items()},
    ).with_cards(map(_card, typed(fields.get("cards"), list)))


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """It names no device. The time of its first drill tells one from another, and never changes.

    Data with no drill cannot be told apart, and is all taken to be of one further device.
    """
    device = f"v1-{min(_times(fields.get('drilled_at')).values(), default=0)}"
    results = []
    for name, pair in typed(fields.get("ratings"), dict).items():
        value, answers = typed(pair, list)
        results.append(_joined(name, device, answers, answers, value))
    new = {"retired": {}, "rounds": [], "device": "", "posed": {}, "underway": {}}
    return fields | new | {"results": results}


def _joined(*parts: object) -> str:
    return " ".join(map(str, parts)).rstrip()


def _parts(pattern: str, stored: object) -> tuple[str, ...]:
    if not (found := re.fullmatch(pattern, typed(stored, str), re.ASCII)):
        raise ValueError("an entry is damaged")
    return found.groups("")


def _times(stored: object) -> dict[str, int]:
    return {name: typed(moment, int) for name, moment in typed(stored, dict).items()}


def _tallies(stored: object) -> Tallies:
    entries = (_parts(_TALLY, entry) for entry in typed(stored, list))
    return {
        (name, device): Tally(int(answers), int(known), float(value))
        for name, device, answers, known, value in entries
    }


def _round(stored: object) -> Round:
    drill, at, value, time, seed = _parts(_ROUND, stored)
    if int(at) >= END_OF_DATES:
        raise ValueError("a round is out of range")
    return Round(drill, int(at), float(value), int(time), int(seed or 0))


def _card(stored: object) -> Card:
    rows, mines, reason, met_at, stage, answers, game = _parts(_CARD, stored)
    position = tuple(rows.split("/"))
    card = Card(position, int(mines), reason, int(met_at), int(stage), int(answers), game)
    ragged = len(set(map(len, card.position))) > 1
    if ragged or card.met_at >= END_OF_DATES or not NEW <= card.stage <= LEARNED:
        raise ValueError("a card is out of range")
    return card
