"""A game's figures: a few at first, the rest on request, and each explained when chosen."""

from game.app.result import MAIN_FIGURES, figures
from game.app.tasks import LatestTask
from game.app.worker import jobs
from game.app.worker.client import JobClient
from game.board.layout import Layout
from game.board.limits import MAX_STUDIED_CELLS
from game.play.game import Game
from game.text import Words, say
from game.web.browser.dom import DomEvent, Element, fill_text, listen, template
from game.web.widgets.notices import show_notice

_NAMES = {
    "bbbv": Words("3BV"),
    "speed": Words("3BV/s"),
    "efficiency": Words("Efficiency"),
    "correctness": Words("Correctness"),
    "clicks": Words("Clicks"),
    "openings": Words("Openings"),
    "islands": Words("Islands"),
    "zini": Words("ZiNi"),
}
_MEANINGS = {
    "bbbv": Words(
        "The fewest left clicks that clear this board: a measure of its size as a task. After a "
        "loss, the first number is the part that you cleared."
    ),
    "speed": Words(
        "The 3BV that you cleared, for each second. It compares speed across easy and hard boards."
    ),
    "efficiency": Words(
        "The 3BV that you cleared, for each click. Good chords can take it past 100%."
    ),
    "correctness": Words("The share of your clicks that opened something or flagged a new mine."),
    "clicks": Words("Clicks to open + clicks to flag + chords, wasted ones included."),
    "openings": Words("Areas of blank cells. One click opens a whole one."),
    "islands": Words(
        "Groups of numbers that touch no blank cell, so that each needs opening by itself."
    ),
    "zini": Words(
        "An estimate of the fewest clicks that clear this board, with flags and chords. It is "
        "worked out for boards of up to {most:,} cells."
    ),
}


class FiguresView:
    def __init__(self, parent: Element, client: JobClient) -> None:
        self._client = client
        self._counting = LatestTask(show_notice)
        self._buttons: dict[str, Element] = {}
        parent.append(root := template("figures").cloneNode(True))
        fill_text(root)
        self._more, self._note = root.querySelector("button"), root.querySelector("p")
        listen(root, "click", self._on_click)

    def show(self, game: Game) -> None:
        from game.results.metrics import measure  # late, to keep it out of start-up

        self._counting.cancel()
        self._metrics, self._layout = measure(game), game.record.layout
        self._note.textContent = ""
        self._draw(None, everything=False)

    def translate(self) -> None:
        if self._buttons:
            self._note.textContent = ""
            self._draw(self._zini, everything=self._more.hidden)

    def _draw(self, zini: int | None, *, everything: bool) -> None:
        self._zini, self._more.hidden = zini, everything
        for place, (name, value) in enumerate(figures(self._metrics, zini).items()):
            if name not in self._buttons:
                self._buttons[name] = template("figure").cloneNode(True)
                self._more.before(self._buttons[name])
            button = self._buttons[name]
            button.value, button.hidden = name, place >= MAIN_FIGURES and not everything
            button.firstElementChild.textContent = say(_NAMES[name])
            button.lastElementChild.textContent = value

    def _on_click(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        if button == self._more:
            self._draw(None, everything=True)
            list(self._buttons.values())[MAIN_FIGURES].focus()
            if self._layout and len(self._layout.mask) <= MAX_STUDIED_CELLS:
                self._counting.start(self._count_zini(self._layout))
        elif button:
            about = say(_MEANINGS[button.value], most=MAX_STUDIED_CELLS)
            self._note.textContent = "" if self._note.textContent == about else about

    async def _count_zini(self, layout: Layout) -> None:
        self._draw(await self._client.run(jobs.ZINI(layout)), everything=True)
