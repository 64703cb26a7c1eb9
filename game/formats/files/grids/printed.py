"""Takes off what programs print around a grid's cells. Every line keeps its number."""

import re

from game.formats.grid import without_punctuation

_TRUTH = re.compile(r"(?:NP\.|\b)(TRUE|FALSE)_?\b")
_RULE = re.compile(r"[-+=_|\s]*")
_CS50_ROW = re.compile(r"(?:\|[X ])+\|")
_LABELLED = re.compile(r'[\s|]*"?([0-9]{1,4}|[A-Z])"?(?:[,;\t]|\s{0,9}[|:)]|\s)(.*)')
_DASHED_ROW = re.compile(r"""[-0-8F*\s,;|"'\[\]]*""")
_LONE_DASH = re.compile(r"-(?!1)")
_DASH_FIELD = re.compile(r"(?<![^\s,;])-(?![^\s,;])")
_MOST_LINES = 4_100  # No board that can be opened has more.
_FEWEST_HEADINGS = 3  # With fewer, they could be a row of the board.


def plain_cells(text: str) -> str:
    """A text in capitals, with its cells in a notation of the table and nothing between them."""
    if text.count("\n") > _MOST_LINES:
        return text
    lines = _unnumbered(_without_truths(text).split("\n"))
    return "\n".join(_without_dashes(_without_cs50_rules(lines)))


def _without_truths(text: str) -> str:
    """True is a mine, in a grid that has no other kind of cell."""
    if not (first := _TRUTH.search(text)):
        return text
    others = _TRUTH.sub("", text[text.rfind("\n", 0, first.start()) + 1 :].partition("DTYPE")[0])
    if re.search(r"[0-9*?]", others.rpartition("=")[2]):
        return text
    return _TRUTH.sub(lambda truth: "*" if truth[1] == "TRUE" else ".", text)


def _without_cs50_rules(lines: list[str]) -> list[str]:
    """CS50's `print` draws a rule between rows, and a bar between cells that are X or a space."""
    rows = {at for at, line in enumerate(lines) if _CS50_ROW.fullmatch(line.strip())}
    rules = {at for at, line in enumerate(lines) if set(line.strip()) == {"-"}}
    if not (rows and rules):
        return lines
    return [
        line.strip()[1::2].replace(" ", ".") if at in rows else "" if at in rules else line
        for at, line in enumerate(lines)
    ]


def _unnumbered(lines: list[str]) -> list[str]:
    """Without headings, if both the columns and the rows have them."""
    filled = [at for at, line in enumerate(lines) if without_punctuation(line)]
    for place, head in enumerate(filled[:6]):
        headings = without_punctuation(lines[head][:8000], " ").split()
        if len(headings) == 1:
            headings = list(headings[0])
        if len(headings) < _FEWEST_HEADINGS or not _count_up(headings):
            continue
        below = [at for at in filled[place + 1 :] if not _RULE.fullmatch(lines[at])]
        rows = {at: found for at in below if (found := _LABELLED.fullmatch(lines[at].rstrip("\r")))}
        labels = [found[1] for found in rows.values()]
        if len(rows) == len(below) > 1 and (_count_up(labels) or _count_up(labels[::-1])):
            cells = {at: found[2] for at, found in rows.items()}
            # Under headings, a row has a label as well as a cell for each of them.
            if len(without_punctuation(lines[below[0]], " ").split()) == len(headings):
                continue
            return [*lines[:head], *(cells.get(at, "") for at in range(head, len(lines)))]
    return lines


def _count_up(labels: list[str]) -> bool:
    """From 0, 1 or A. Narrow columns may show only the last digit."""
    places = range(len(labels))
    runs = [[str(start + n) for n in places] for start in (0, 1)]
    runs += [[label[-1] for label in run] for run in runs]
    return labels in (*runs, [chr(ord("A") + n) for n in places])


def _without_dashes(lines: list[str]) -> list[str]:
    """A dash is a covered cell if a row of numbers has one that is not the sign of a -1."""
    rows = [line for line in lines if _DASHED_ROW.fullmatch(line) and re.search("[0-8]", line)]
    if not any(map(_LONE_DASH.search, rows)):
        return lines
    widths = {len(without_punctuation(row).strip("[]")) for row in rows}

    def is_row(line: str) -> bool:  # and not a rule under a title
        return line in rows or (
            bool(_DASHED_ROW.fullmatch(line))
            and len(without_punctuation(line).strip("[]")) in widths
        )

    # In a row with a slip, the slip is to be blamed and not the dashes.
    return [
        line.replace("-", "#") if is_row(line) else _DASH_FIELD.sub("#", line) for line in lines
    ]
