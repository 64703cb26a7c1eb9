"""The unfinished games that the player can go back to."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.pages.names import size_name
from game.app.session import Session
from game.formats.setup import Label
from game.text import say

HARDLY_BEGUN = 3000  # milliseconds played. A speed player leaves dozens of such games.


class Offer(NamedTuple):
    slot: str
    name: str
    progress: str
    may_discard: bool  # A daily board has one try, which a slip of the finger must not end.


class Discards:
    """The games discarded during this visit. Each can be taken back, the latest first."""

    def __init__(self, session: Session) -> None:
        self._saves = session.saves
        self._games: list[tuple[str, Label, Callable[[], bool]]] = []

    @property
    def latest(self) -> Offer | None:
        return _offer(*self._games[-1][:2]) if self._games else None

    def discard(self, slot: str) -> None:
        if label := dict(self._saves.unfinished()).get(slot):
            self._games.append((slot, label, self._saves.discard(slot)))

    def take_back(self) -> None:
        if self._games and self._games[-1][2]():
            self._games.pop()


def offers(session: Session) -> list[Offer]:
    """Every unfinished game but the one on show, latest first, and those hardly begun last."""
    games = sorted(session.saves.unfinished(), key=lambda game: game.label.time < HARDLY_BEGUN)
    return [_offer(slot, label) for slot, label in games]


def displaced(session: Session) -> Offer | None:
    """The game that the one on show has just replaced, until the first move."""
    if not session.displaced:
        return None
    return next((offer for offer in offers(session) if offer.slot == session.displaced), None)


def _offer(slot: str, label: Label) -> Offer:
    name = say("Daily board, {date}", date=label.daily) if label.daily else size_name(label.rules)
    progress = say(
        "{percent}% cleared in {seconds} s", percent=label.percent, seconds=label.time // 1000
    )
    return Offer(slot, name, progress, not label.daily)
