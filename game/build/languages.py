"""Compiles the translations, and picks out the words that show before Python starts."""

import html
import io
import json
import re
import tempfile
from gettext import GNUTranslations
from pathlib import Path

from game.build import node
from game.build.cache import cached
from game.build.errors import CommandError
from game.build.files import Files, pack, read_tree, unpack
from game.build.precompile import cause
from game.build.project import Project, read_npm_files

SCRIPT = Path(__file__).with_suffix(".mjs")
LISTING = "index.json"


def compiled_languages(project: Project) -> Files:
    """A .mo file for each .po file, and their listing."""
    folder = project.site / "static" / "languages"

    def make() -> bytes:
        node.require_node(project.npm)
        with tempfile.TemporaryDirectory() as scratch:
            result = node.run("node", SCRIPT, folder, scratch, folder=project.npm)
            if result.returncode:
                raise CommandError(f"The languages could not be compiled: {cause(result.stderr)}")
            return pack(read_tree(Path(scratch)))

    inputs = read_tree(folder) | read_npm_files(project.site) | {SCRIPT.name: SCRIPT.read_bytes()}
    return unpack(cached(project.cache / "languages", inputs, make).read_bytes())


def early_words(page: str, compiled: Files) -> list[dict[str, object]]:
    """The listing, with each language's words for the page's `data-early` elements."""
    early = [html.unescape(text) for text in re.findall(r" data-early[^>]*>([^<]+)", page)]
    languages: list[dict[str, object]] = []
    for language in json.loads(compiled[LISTING]):
        words = {}
        if catalogue := compiled.get(f"{language['tags'][0]}.mo"):
            translate = GNUTranslations(io.BytesIO(catalogue)).gettext
            words = {english: translate(english) for english in early}
        languages.append(language | {"words": words})
    return languages
