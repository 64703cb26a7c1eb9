"""Finds the messages in the source, and brings the .po files into step: `tests/run.py --words`."""

import ast
import io
from functools import cache
from gettext import GNUTranslations
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.text import ENGLISH

ROOT = Path(__file__).resolve().parents[2]
FILES = {path.stem: path for path in sorted(ROOT.glob("static/languages/*.po"))}
CALLS = {"say", "Words", "InputError", "sentence"}


def in_python(sources):
    """Each message, with its context. Babel's own extractor cannot read keyword arguments."""
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    calls = set(CALLS)
    for kind in 2 * [node for node in nodes if isinstance(node, ast.ClassDef)]:
        own_arguments = any(getattr(each, "name", "") == "__init__" for each in kind.body)
        if calls & set(map(ast.unparse, kind.bases)) and not own_arguments:
            calls.add(kind.name)
    for node in nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in calls and node.args:
            first = node.args[0]
            if isinstance(first, ast.JoinedStr | ast.IfExp | ast.BinOp):
                raise ValueError(f"a message must be one literal: {ast.unparse(node)}")
            if isinstance(first, ast.Constant):
                forms = tuple(map(ast.literal_eval, node.args))
                named = {each.arg: each.value for each in node.keywords}
                context = ast.literal_eval(named["context"]) if "context" in named else None
                yield forms if forms[1:] else forms[0], context


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.messages, self._open = [], {}
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.handle_endtag(tag)
        self._open = dict(attrs)
        if "data-label" in self._open:
            self.messages.append((self._open["data-label"], self._open.get("data-context")))

    def handle_data(self, data):
        if "data-text" in self._open:
            self.messages.append((data, self._open.get("data-context")))
        self._open = {}

    def handle_endtag(self, tag):
        if "data-text" in self._open:
            raise ValueError(f"line {self.getpos()[0]}: a data-text must hold text alone")


@cache
def messages():
    """Each English text, or pair of forms, with its context."""
    found = set(in_python(path.read_text("utf-8") for path in ROOT.glob("game/**/*.py")))
    for path in [ROOT / "index.html", *ROOT.glob("static/pages/**/*.html")]:
        found.update(Markup(path.read_text("utf-8")).messages)
    return found


def read(path):
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


@cache
def translations(tag):
    """A language for `use_language`, with no build."""
    if tag == "en":
        return ENGLISH
    compiled = io.BytesIO()
    write_mo(compiled, read(FILES[tag]))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def updated(path, *, guess=True):
    """With `guess`, a reworded message keeps its old translation, marked as fuzzy."""
    template, catalogue = Catalog(), read(path)
    for message, context in messages():
        template.add(message, context=context)
    catalogue.update(template, no_fuzzy_matching=not guess)
    return catalogue


def write(path, catalogue):
    """Sorted, with no places or dates, so that branches merge. The header stays as it is."""
    for message in catalogue:
        message.flags -= {"python-format"}  # Babel takes "{percent}% cleared" for one.
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, sort_output=True, ignore_obsolete=True)
    header = path.read_text("utf-8").partition("\n\n")[0].rstrip()
    path.write_bytes(f"{header}\n\n{body.getvalue().decode().rstrip()}\n".encode())


if __name__ == "__main__":
    for path in FILES.values():
        write(path, catalogue := updated(path))
        forms = [(m, m.string if m.pluralizable else [m.string]) for m in catalogue if m.id]
        print(f"{path.name}: {sum(m.fuzzy or not all(each) for m, each in forms)} to translate")
