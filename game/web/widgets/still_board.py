"""A few cells as a picture, drawn as the game's own are, so that they follow the theme."""

from collections.abc import Mapping, Sequence

from game.web.browser.dom import Element, template


def draw_still(board: Element, looks: Sequence[Sequence[Mapping[str, str]]]) -> None:
    """Fill an empty .board, by row. Each key of a look becomes a data- attribute of its cell."""
    for name, count in (("--rows", len(looks)), ("--cols", len(looks[0]))):
        board.style.setProperty(name, count)
    blank_row, blank = template("row"), template("cell").cloneNode()
    blank.removeAttribute("tabindex")
    for row in looks:
        board.append(line := blank_row.cloneNode())
        for look in row:
            line.append(cell := blank.cloneNode())
            for key, value in look.items():
                cell.setAttribute(f"data-{key}", value)
