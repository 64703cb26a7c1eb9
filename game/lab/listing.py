"""Picks functions out of a module's source, and colours them, to be shown beside an exhibit."""

import ast
import tokenize
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import StringIO
from keyword import iskeyword
from typing import NamedTuple, TypeAlias

Shown: TypeAlias = dict[str, Sequence[str]]  # the names of functions, by the path of their file
Piece: TypeAlias = tuple[str, str]  # text, and its kind if it has a colour
Span: TypeAlias = tuple[int, int, str]  # from and to which column, and the kind

_KINDS = {tokenize.COMMENT: "comment", tokenize.STRING: "string", tokenize.NUMBER: "number"}
_FLIP = {"game/chance/flip.py": ("flip", "_take")}
SHOWN: dict[str, Shown] = {
    "generate": {"game/generate/uniform.py": ("uniform_layout",), **_FLIP},
    "reveal": {"game/board/reveal.py": ("update_board",)},
    "flip": {**_FLIP},
    "reservoir": {"game/chance/reservoir.py": ("offer",)},
    "markov": {"game/chance/markov.py": ("_steps",), "game/chance/weighted.py": ("draw",)},
    "odds": {
        "game/solve/facts.py": ("applying_singles",),
        "game/solve/frontier.py": ("components_of",),
        "game/solve/tally.py": ("tallying",),
        "game/solve/combine.py": ("outside_weights", "box_chances"),
    },
    "no-guess": {
        "game/generate/no_guess/redraw.py": ("redrawing",),
        "game/generate/no_guess/trial.py": ("deducing",),
    },
}
MISTAKES = "game/lab/mistakes.py"
SHOWN_FILES = {MISTAKES, *(path for shown in SHOWN.values() for path in shown)}


class Line(NamedTuple):
    path: str
    number: int  # 0 for the heading above a file's functions
    pieces: list[Piece]

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)


def listing(path: str, source: str, names: Sequence[str]) -> list[Line]:
    """The named functions' lines, moved to the margin, and without docstrings."""
    texts, lines = source.split("\n"), [Line(path, 0, [(path, "")])]
    spans = _coloured_spans(source)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and node.name in names:
            first = node.body[0]
            docstring = range(first.lineno, (first.end_lineno or 0) + 1)
            lines += [
                Line(path, n, list(_pieces(texts[n - 1].rstrip(), node.col_offset, spans[n])))
                for n in range(node.lineno, (node.end_lineno or 0) + 1)
                if not (ast.get_docstring(node) and n in docstring)
            ]
    return lines


def _coloured_spans(source: str) -> dict[int, list[Span]]:
    """By line number. Only docstrings run over several lines, and they are not shown."""
    spans, before = defaultdict(list), ""
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if kind := _kind(token, before):
            spans[token.start[0]].append((token.start[1], token.end[1], kind))
        before = token.string
    return spans


def _kind(token: tokenize.TokenInfo, before: str) -> str:
    """The kinds that the editor tells apart."""
    if token.type != tokenize.NAME:
        return _KINDS.get(token.type, "")
    if before in ("def", "class") or token.string in ("True", "False"):
        return "name"
    return "keyword" if iskeyword(token.string) else ""


def _pieces(text: str, at: int, spans: list[Span]) -> Iterator[Piece]:
    for start, end, kind in spans:
        if start > at:
            yield text[at:start], ""
        yield text[start:end], kind
        at = end
    if text[at:]:
        yield text[at:], ""
