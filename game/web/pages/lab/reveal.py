"""The Reveal exhibit."""

from functools import partial

from game.app.board.looks import Look
from game.board.cells import Cell
from game.formats.grid import write_rows
from game.lab.fields import Fields
from game.lab.reveal import SAMPLE_CLICK, Race, Spread, click_on_new_board, sample_board
from game.text import say
from game.web.browser.dom import DomEvent, fields_of, listen
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.board_view import BoardView
from game.web.widgets.drawing import Chips
from game.web.widgets.notices import copy

ORDERS = ("bfs", "dfs")
WAITING_SHOWN = 6


class RevealExhibit(Exhibit[Race, dict[str, Spread]]):
    def __init__(self) -> None:
        super().__init__("reveal")
        self._boards = {
            o: BoardView(self.part(f"{o}-board"), partial(self._look, o)) for o in ORDERS
        }
        self._lines = {order: Chips(self.part(f"{order}-line")) for order in ORDERS}
        for board in self._boards.values():
            listen(board.element, "click", partial(self._on_choose, board))
            listen(board.element, "keydown", partial(self._on_choose, board))
        listen(self.part("copy"), "click", lambda _: copy(self.part("output").value))
        listen(self.form, "submit", self._on_submit)
        self.root.querySelector("[data-do=speed]").value = "4"  # A flood has many steps.
        self.edited("seed")

    def edited(self, field: str) -> None:
        if field == "seed":
            board = sample_board(fields_of(self.form)["seed"])
            self.fill(board=board, click_row=SAMPLE_CLICK[0], click_col=SAMPLE_CLICK[1])
        elif field == "board":
            row, col = click_on_new_board(fields_of(self.form))
            self.fill(click_row=row, click_col=col)

    def build(self, fields: Fields) -> Race:
        return Race(fields)

    def rebuilt(self) -> None:
        race = self.model
        if race.click_was_pasted:  # Move it to its own fields, where it can be changed.
            self.fill(board=write_rows(race.grid), click_row=race.click[0], click_col=race.click[1])
        self.part("output").value = write_rows(race.floods["bfs"].result)

    def draw(self, scene: dict[str, Spread]) -> None:
        for order, flood in scene.items():
            self._boards[order].show(self.model.rows, self.model.cols)
            self._boards[order].scroll_to(flood.current or self.model.click)
            waiting = flood.waiting
            chips = [(f"{row},{col}", "") for row, col in waiting[:WAITING_SHOWN]]
            if len(waiting) > WAITING_SHOWN:
                chips.append((f"+{len(waiting) - WAITING_SHOWN}", "rest"))
            self._lines[order].show(chips)
            self.write(
                f"{order}-figures",
                say(
                    "Step {step:,} of {steps:,}: {opened:,} opened, {waiting:,} waiting (dots), "
                    "{longest:,} at most.",
                    step=flood.done,
                    steps=len(self.model.floods[order].steps),
                    opened=flood.opened,
                    waiting=len(waiting),
                    longest=flood.longest,
                ),
            )

    def _look(self, order: str, cell: Cell) -> Look:
        flood = self.scene[order]
        look = {"state": flood.state(cell)}
        if cell == (flood.current or self.model.click):
            return look | {"mark": "current", "note": say("current")}
        if cell == flood.neighbour:
            return look | {"mark": "neighbour"}
        if cell in flood.waiting:
            return look | {"mark": "waiting", "note": say("waiting")}
        return look

    def _on_choose(self, board: BoardView, event: DomEvent) -> None:
        cell = board.cell_of(event.target)
        if cell and (event.type == "click" or event.key == "Enter"):
            self.fill(click_row=cell[0], click_col=cell[1])
            self.apply()
            self.play()

    def _on_submit(self, _: DomEvent) -> None:
        self.show_off()
