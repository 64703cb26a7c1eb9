"""The board widget: an ARIA grid that builds only the cells in view."""

from collections.abc import Callable, Collection

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.app.board.gestures import Point
from game.app.board.keys import TURNED, cursor_after
from game.app.board.looks import Look
from game.app.board.narration import state_in_words
from game.app.board.viewport import BUILD_WHOLE, Window, fully_in_view, may_turn, window_in_view
from game.board.cells import Cell
from game.text import say
from game.web.browser.dom import DomEvent, Element, listen, options, template

_NOTHING_BUILT = Window(range(0), range(0))


class BoardView:
    """Shows whatever `look` says of each cell. The board's parent is its scrolling viewport."""

    def __init__(self, board: Element, look: Callable[[Cell], Look]) -> None:
        self.element = board
        self.viewport = board.parentElement
        self._contains = board.contains
        self.rows = self.cols = 0
        self.cursor: Cell = (0, 0)  # the one cell that Tab stops on
        self.centre: Point | None = None  # of the view, as a row and a column with fractions
        self._view_size = (0, 0)
        self.on_view_change: list[Callable[[], None]] = []
        self._look = look
        self._language = ""
        self._window = _NOTHING_BUILT
        self._row_elements: dict[int, Element] = {}
        self._cells: dict[Cell, Element] = {}
        self._shown: dict[Cell, Look] = {}
        self._row_template = template("row")
        self._cell_template = template("cell")
        listen(self.viewport, "scroll", self._on_scroll)
        listen(board, "focusin", self._on_focus)
        listen(board, "keydown", self._on_key)
        window.ResizeObserver.new(create_proxy(self._on_resize)).observe(self.viewport)

    @property
    def turned(self) -> bool:
        """The style sheet has laid the rows down the screen, to fit one that is held upright."""
        return bool(self.element.offsetWidth < self.element.offsetHeight and self.cols > self.rows)

    def show(self, rows: int, cols: int) -> None:
        """Draw a whole board, keeping the cells that are there if its size is the same."""
        language, self._language = self._language, document.documentElement.lang
        if (rows, cols) == (self.rows, self.cols):
            if language != self._language:
                self._shown = {cell: look | {"state": ""} for cell, look in self._shown.items()}
            self.refresh()
            return
        self.rows, self.cols = rows, cols
        self.element.replaceChildren()
        self._row_elements, self._cells, self._shown = {}, {}, {}
        self._window = _NOTHING_BUILT
        self.cursor, self.centre = (0, 0), None
        self.element.setAttribute("aria-rowcount", rows)
        self.element.setAttribute("aria-colcount", cols)
        frame = self.element.closest(".board-frame")
        frame.style.setProperty("--rows", rows)
        frame.style.setProperty("--cols", cols)
        frame.toggleAttribute("data-wide", may_turn(rows, cols))
        self.viewport.scrollTo(0, 0)
        self.follow_view()

    def refresh(self, cells: Collection[Cell] | None = None) -> None:
        """Redraw those of the cells that look different now; by default, look at all."""
        if cells is None or len(cells) > len(self._cells):
            cells = self._cells
        for cell in cells:
            if cell in self._cells:
                self._draw(cell)

    def in_view(self) -> Window:
        """The cells that are built."""
        return self._window

    def cell_of(self, target: Element) -> Cell | None:
        """The cell that an event's target is, if it is one of this board's."""
        row = target.getAttribute("data-row") if self._contains(target) else None
        return (int(row), int(target.getAttribute("data-col"))) if isinstance(row, str) else None

    def scroll_to(self, cell: Cell) -> None:
        """Scroll as little as will bring a cell, and the cells around it, into view."""
        view, size = self.viewport, self.cell_size()
        top, left = (size * place for place in (cell[::-1] if self.turned else cell))
        view.scrollTo(
            min(max(view.scrollLeft, left + 2 * size - view.clientWidth), left - size),
            min(max(view.scrollTop, top + 2 * size - view.clientHeight), top - size),
        )
        self.follow_view()

    def span_of(self, cells: Collection[Cell]) -> tuple[float, float] | None:
        """The top and the bottom, on the screen, of as much of these cells as is in view."""
        if not cells:
            return None
        axis, size = int(self.turned), self.cell_size()
        top, view = self.element.getBoundingClientRect().top, self.viewport.getBoundingClientRect()
        lines = [cell[axis] for cell in cells]
        return max(top + min(lines) * size, view.top), min(
            top + (max(lines) + 1) * size, view.bottom
        )

    def centre_on(self, place: Point) -> None:
        """Put a place in the middle of the view; if that is hidden, once it is shown."""
        view, size, self.centre = self.viewport, self.cell_size(), place
        top, left = (size * each for each in (place[::-1] if self.turned else place))
        view.scrollTo(round(left - view.clientWidth / 2), round(top - view.clientHeight / 2))
        self.follow_view()

    def reveal(self, cell: Cell) -> None:
        """As `scroll_to`, and scroll the page too if the cell is out of sight."""
        self.scroll_to(cell)
        if element := self._cells.get(cell):  # A hidden board cannot scroll to build it.
            element.scrollIntoView(options(block="nearest", inline="nearest"))

    def focus(self, cell: Cell) -> None:
        self.scroll_to(cell)
        if element := self._cells.get(cell):
            element.focus()

    def take_focus(self) -> None:
        """Focus the cursor's cell, and leave the view where it is."""
        if element := self._cells.get(self.cursor):
            element.focus(options(preventScroll=True))

    def step(self, key: str, *, ctrl: bool = False) -> bool:
        """Move the cursor as this key does, and say whether it is such a key."""
        key = TURNED.get(key, key) if self.turned else key
        if target := cursor_after(key, self.cursor, self.rows, self.cols, ctrl=ctrl):
            self.focus(target)
        return target is not None

    def _on_key(self, event: DomEvent) -> None:
        if not (event.altKey or event.metaKey) and self.step(event.key, ctrl=event.ctrlKey):
            event.preventDefault()

    def _on_focus(self, event: DomEvent) -> None:
        if cell := self.cell_of(event.target):
            self.place_cursor(cell)

    def place_cursor(self, cell: Cell) -> None:
        if self.cursor in self._cells:
            self._cells[self.cursor].tabIndex = -1
        self.cursor = cell
        if cell in self._cells:
            self._cells[cell].tabIndex = 0

    def cell_size(self) -> float:
        longest = max(self.element.offsetWidth, self.element.offsetHeight)
        return float(longest / max(self.rows, self.cols)) or 1  # A hidden board has no size.

    def follow_view(self) -> None:
        if not self.rows:
            return
        view, size = self.viewport, self.cell_size()
        sight = {
            "top": view.scrollTop / size,
            "left": view.scrollLeft / size,
            "height": view.clientHeight / size,
            "width": view.clientWidth / size,
        }
        wanted = window_in_view(self.rows, self.cols, **sight)
        if view.clientWidth:
            self._view_size = view.clientWidth, view.clientHeight
            down, across = sight["top"] + sight["height"] / 2, sight["left"] + sight["width"] / 2
            self.centre = (across, down) if self.turned else (down, across)
        self._mark_edges(size, **sight)
        for notify in self.on_view_change:
            notify()
        had_focus = self.element.contains(document.activeElement)
        if rebuilt := wanted != self._window:
            self._build(wanted)
        # The grid must keep its tab stop, and its focus, when the cursor scrolls out of view.
        cursor = self.cursor
        if self._partial and view.clientWidth:  # A hidden board keeps its place for later.
            cursor = fully_in_view(wanted, **sight).nearest(cursor)
        if rebuilt or cursor != self.cursor:
            self.place_cursor(cursor)
            if had_focus:
                self.take_focus()

    def _mark_edges(
        self, size: float, *, top: float, left: float, height: float, width: float
    ) -> None:
        """The style sheet shades each edge past which the board goes on."""
        down, across = (self.cols, self.rows) if self.turned else (self.rows, self.cols)
        beyond = {
            "top": top,
            "left": left,
            "bottom": down - top - height,
            "right": across - left - width,
        }
        edges = " ".join(edge for edge, cells in beyond.items() if cells * size > 2)
        self.viewport.parentElement.setAttribute("data-more", edges)

    def _on_scroll(self, _: DomEvent) -> None:
        resized = (self.viewport.clientWidth, self.viewport.clientHeight) != self._view_size
        self._on_resize() if resized else self.follow_view()

    def _on_resize(self, *_: object) -> None:
        """A phone that is turned must keep the same cells in view."""
        self.centre_on(self.centre) if self.centre else self.follow_view()

    @property
    def _partial(self) -> bool:
        return self.rows * self.cols > BUILD_WHOLE

    def _build(self, wanted: Window) -> None:
        """Drop what has left the window and add what has entered, keeping reading order."""
        old, self._window = self._window, wanted
        for cell in [c for c in self._cells if c[0] not in wanted.rows or c[1] not in wanted.cols]:
            element = self._cells.pop(cell)
            del self._shown[cell]
            if cell[0] in wanted.rows:
                element.remove()
        for row in old.rows:
            if row not in wanted.rows:
                self._row_elements.pop(row).remove()
        before = [col for col in wanted.cols if col < old.cols.start]
        after = [col for col in wanted.cols if col >= old.cols.stop]
        for row, element in self._row_elements.items():
            element.prepend(*[self._new_cell((row, col)) for col in before])
            element.append(*[self._new_cell((row, col)) for col in after])
        self.element.prepend(*[self._new_row(row) for row in wanted.rows if row < old.rows.start])
        self.element.append(*[self._new_row(row) for row in wanted.rows if row >= old.rows.stop])
        self.element.style.setProperty("--first-row", wanted.rows.start)
        self.element.style.setProperty("--first-col", wanted.cols.start)

    def _new_row(self, row: int) -> Element:
        element = self._row_elements[row] = self._row_template.cloneNode()
        element.setAttribute("aria-rowindex", row + 1)
        element.append(*[self._new_cell((row, col)) for col in self._window.cols])
        return element

    def _new_cell(self, cell: Cell) -> Element:
        element = self._cells[cell] = self._cell_template.cloneNode()
        set_attribute = element.setAttribute
        set_attribute("data-row", cell[0])
        set_attribute("data-col", cell[1])
        set_attribute("aria-colindex", cell[1] + 1)
        self._shown[cell] = {}
        self._draw(cell)
        return element

    def _draw(self, cell: Cell) -> None:
        look, shown = self._look(cell), self._shown[cell]
        if look == shown:
            return
        element = self._cells[cell]
        for name in shown.keys() - look.keys():
            element.removeAttribute(f"data-{name}")
        for name, value in look.items():
            if shown.get(name) != value:
                element.setAttribute(f"data-{name}", value)
        if (look["state"], look.get("note")) != (shown.get("state"), shown.get("note")):
            element.textContent = _label(cell, look)
        self._shown[cell] = look


def _label(cell: Cell, look: Look) -> str:
    words = state_in_words(look["state"])
    if "note" in look:
        words = say("{state}, {note}", state=words, note=look["note"])
    return say("{state}, row {row}, column {col}", state=words, row=cell[0] + 1, col=cell[1] + 1)
