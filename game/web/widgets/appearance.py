"""Applies the settings that change how the whole page looks and reads."""

import io
import json
import struct
from collections.abc import Callable
from contextlib import suppress
from gettext import GNUTranslations

from pyodide.ffi import JsException
from pyscript import document, window

from game.app.tasks import spawn
from game.formats.settings import Settings
from game.text import ENGLISH, Words, use_language
from game.text.languages import SOURCE_LANGUAGE, Language, best_language
from game.web.browser.dom import by_id, fill_text, template
from game.web.browser.downloads import fetch_bytes, fetch_text
from game.web.widgets.notices import show_notice

COMPILED = "../languages"  # beside static/


async def site_languages() -> list[Language]:
    """English, and those that have been compiled. A build lists them in the page."""
    with suppress(JsException, OSError, ValueError):  # A checkout may have compiled none.
        listing = by_id("shell").getAttribute("data-languages")
        found = json.loads(listing or await fetch_text(f"{COMPILED}/index.json"))
        return [Language(each["name"], each["tags"]) for each in found]
    return [SOURCE_LANGUAGE]


class Appearance:
    def __init__(self, languages: list[Language]) -> None:
        self.on_change: list[Callable[[], object]] = []
        self.on_language: list[Callable[[], object]] = []
        self._languages = languages
        self._catalogues = {SOURCE_LANGUAGE.tag: ENGLISH}
        self._language = self._wanted = ""
        menu = by_id("settings-form").elements.namedItem("language")
        for language in languages:
            option = template("option").cloneNode()
            option.value, option.lang, option.textContent = (
                language.tag,
                language.tag,
                language.name,
            )
            menu.append(option)

    async def fetch_language(self, settings: Settings) -> bool:
        """Have the language that these settings ask for at hand, and say whether that worked."""
        tag = self._best(settings)
        try:
            if tag not in self._catalogues:
                catalogue = await fetch_bytes(f"{COMPILED}/{tag}.mo")
                self._catalogues[tag] = GNUTranslations(io.BytesIO(catalogue))
        except (JsException, OSError, ValueError, struct.error):
            return False
        return True

    def apply(self, settings: Settings) -> None:
        document.documentElement.setAttribute("data-theme", settings.theme)
        still = not settings.motion or settings.theme == "classic"
        document.documentElement.toggleAttribute("data-still", still)
        style = by_id("play").style
        chosen = f"{settings.cell_size}px" if settings.cell_size else ""
        if chosen != style.getPropertyValue("--chosen"):
            style.setProperty("--chosen", chosen)
            style.removeProperty("--zoomed")
        self._wanted = self._best(settings)
        if self._wanted not in self._catalogues:
            spawn(self._fetch_and_show(settings))
        self._show()

    def _best(self, settings: Settings) -> str:
        return best_language([settings.language, *window.navigator.languages], self._languages)

    async def _fetch_and_show(self, settings: Settings) -> None:
        if not await self.fetch_language(settings):
            file = f"{self._best(settings)}.mo"
            show_notice(
                Words("Could not download {file}. Check your connection, then reload.", file=file)
            )
        self._show()

    def _show(self) -> None:
        at_hand = self._wanted in self._catalogues
        tag = self._wanted if at_hand else self._language or SOURCE_LANGUAGE.tag
        if tag != self._language:
            self._language = document.documentElement.lang = tag
            use_language(self._catalogues[tag])
            fill_text(document)
            for refresh in self.on_language:
                refresh()
        for refresh in self.on_change:
            refresh()
