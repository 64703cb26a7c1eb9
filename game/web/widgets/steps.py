"""The words of an explanation, a step at a time, with Back and Next."""

from collections.abc import Callable, Sequence

from pyscript import document

from game.app.board.explanation import Explanation, Piece
from game.app.board.marking import Marking
from game.text import say
from game.web.browser.dom import DomEvent, Element, fill_text, listen, set_text, template
from game.web.widgets.board_view import BoardView
from game.web.widgets.notices import announce


class StepsView:
    """Its parts get the ids `name`-text, -back and -next. `go` is given 1 or -1."""

    def __init__(self, parent: Element, name: str, go: Callable[[int], None]) -> None:
        self._go = go
        parent.append(root := template("steps").cloneNode(True))
        fill_text(root)
        self._title, self._words, self._back, self._next = root.querySelectorAll("p, button")
        self._words.id, self._back.id, self._next.id = (
            f"{name}-{part}" for part in ("text", "back", "next")
        )
        self._shown: Sequence[Piece] = ()
        listen(root, "click", self._on_click)

    def show(
        self, explanation: Explanation | None, pieces: Sequence[Piece], title: str = ""
    ) -> None:
        step, count = (explanation.step, explanation.count) if explanation else (0, 0)
        set_text(self._title, (explanation.title if explanation else "") or title)
        if pieces != self._shown:
            self._shown = pieces
            self._words.replaceChildren(*map(_drawn, pieces))
        focused = document.activeElement
        self._back.hidden, self._next.hidden = not step, step == count
        set_text(self._next, say("Next") if step else say("Why?"))
        for gone, other in ((self._back, self._next), (self._next, self._back)):
            if focused == gone and gone.hidden:
                other.focus()

    def _on_click(self, event: DomEvent) -> None:
        if button := event.target.closest("button[value]"):
            self._go(int(button.value))


class BoardSteps:
    """Explains a page's `Marking` beside its board. `stepped` hears of each change of step."""

    def __init__(
        self,
        parent: Element,
        name: str,
        board: BoardView,
        stepped: Callable[[], None] = lambda: None,
    ) -> None:
        self._stepped = stepped
        self._view = StepsView(parent, name, self._go)
        self._board = board
        self._marking = Marking()

    def show(self, marking: Marking) -> None:
        self._marking, explanation = marking, marking.explanation
        self._view.show(explanation, explanation.pieces if explanation else [])
        self._board.element.toggleAttribute("data-explaining", marking.explaining)

    def _go(self, direction: int) -> None:
        if explanation := self._marking.explanation:
            explanation.go(explanation.step + direction)
            self.show(self._marking)
            self._board.refresh()
            if explanation.marks:
                self._board.reveal([*explanation.marks][-1])
            self._stepped()
            announce(explanation.spoken)


def _drawn(piece: Piece) -> Element:
    if not piece.mark:
        return piece.text
    chip = template("piece").cloneNode()
    chip.textContent = piece.text
    chip.setAttribute("data-mark", piece.mark)
    return chip
