"""The lab: shows one exhibit at a time, and sets each up when it is first opened."""

from collections.abc import Callable
from typing import Any

from pyscript import window

from game.app.pages.handover import Handover
from game.app.pages.services import Services
from game.formats.links.link import Link
from game.web.browser.dom import by_id, mark_current
from game.web.pages.lab.exhibit import Exhibit
from game.web.pages.lab.flip import FlipExhibit
from game.web.pages.lab.generate import GenerateExhibit
from game.web.pages.lab.markov import MarkovExhibit
from game.web.pages.lab.no_guess import NoGuessExhibit
from game.web.pages.lab.odds import OddsExhibit
from game.web.pages.lab.reservoir import ReservoirExhibit
from game.web.pages.lab.reveal import RevealExhibit
from game.web.pages.lab.slots import fill_slots

EXHIBITS: dict[str, Callable[[], Exhibit[Any, Any]]] = {
    "generate": GenerateExhibit,
    "reveal": RevealExhibit,
    "flip": FlipExhibit,
    "reservoir": ReservoirExhibit,
    "markov": MarkovExhibit,
    "odds": OddsExhibit,
    "no-guess": NoGuessExhibit,
}


class LabPage:
    def __init__(self, _: Services) -> None:
        self._opened: dict[str, Exhibit[Any, Any]] = {}
        fill_slots(by_id("lab"))

    def show(self, link: Link, handed: Handover) -> None:
        self.hide()
        mark_current(by_id("exhibits"), link.exhibit)
        for name in EXHIBITS:
            by_id(f"lab-{name}").hidden = name != link.exhibit
        if link.exhibit not in self._opened:
            self._opened[link.exhibit] = EXHIBITS[link.exhibit]()
            self._opened[link.exhibit].apply()
        if not _wants_stillness():
            self._opened[link.exhibit].play()

    def translate(self) -> None:
        for exhibit in self._opened.values():
            exhibit.translate()

    def hide(self) -> None:
        for exhibit in self._opened.values():
            exhibit.stop()


def _wants_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)
