"""The Solve page's controller: what follows from a position, or a layout to edit and play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.board.looks import Look, layered
from game.app.board.marking import Marking
from game.app.board.odds_map import OddsMap
from game.app.pages.services import Services
from game.app.pages.solve.answer import Answer, answer_of, marks_of
from game.app.pages.solve.picture import Picture
from game.app.pages.solve.play_on import game_at
from game.app.pages.solve.position_editor import PositionEditor, sketch_of
from game.app.storage import seen_boards
from game.app.tasks import LatestTask, Progress
from game.app.worker import jobs
from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import PLAIN, UNCOUNTED, Premises, Sketch
from game.formats.files.boards.mine import write_mine
from game.formats.links.link import write_link
from game.formats.links.position import position_link
from game.formats.mbf import write_mbf
from game.play.record import Kind
from game.play.rules import Rules
from game.solve.study.study import Study
from game.solve.study.widened import Margins
from game.text import InputError, say, sentences

if TYPE_CHECKING:
    from game.app.worker.picture_work import Pictured


class Solving:
    """A method that cannot do what was asked raises InputError, and changes nothing.

    The board on show has a *place* for each cell, and for those just beyond a cut edge.
    """

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.editor = PositionEditor()
        self.picture = Picture(services, changed, progress, self._take_picture)
        self.marking = Marking()
        self.editing = self.show_odds = False
        self.chosen: Cell | None = None  # the cell whose reading is being changed
        self._begun = False
        self._asked: list[Cell] = []
        self._services = services
        self._changed = changed
        self._progress = progress
        self._studying = LatestTask(services.report)
        self._dealing = LatestTask(services.report)
        self._study: Study | None = None
        self._odds: OddsMap | None = None

    @property
    def stage(self) -> str:
        """One of "empty", "reading", "framing" and "board"."""
        return self.picture.stage or ("board" if self._begun else "empty")

    @property
    def answer(self) -> Answer:
        subject = self.editor.subject
        if isinstance(subject, Layout):
            words = say("Click a cell, or press Enter on it, to add or remove a mine.")
            return Answer("layout", say("Mine layout"), words)
        if not self._study:
            return Answer("", say("Working it out…"))
        answer = answer_of(self._study, subject, self.editor.premises)
        interior = self._odds.interior_words if self._odds and self.show_odds else ""
        return answer._replace(words=sentences(answer.words, interior))

    @property
    def places(self) -> tuple[int, int]:
        """The rows and columns on show."""
        (rows, cols, _), margins = self.editor.size, Margins.of(self.editor.premises)
        return rows + margins.top + margins.bottom, cols + margins.left + margins.right

    @property
    def asked(self) -> list[Cell]:
        """The cell that the player is asked about, and then those that look the same."""
        return self._asked

    @property
    def can_confirm(self) -> bool:
        """More cells would be safe, if the player vouched for the usual count or the borders."""
        study = self._study
        if not study or (self.editor.premises.doubtful and not study.safe):
            return False  # The answer speaks only of the dashed cells.
        return bool(study.by_count or study.by_edges)

    @property
    def focus(self) -> Cell | None:
        """The place to keep in view: the cell that is asked about, or else the answer's."""
        if self._asked:
            (row, col), margins = self._asked[0], Margins.of(self.editor.premises)
            return row + margins.top, col + margins.left
        marks, hint = self.marking.marks, self.marking.hint
        telling = (cell for cell in marks if marks[cell] in ("safe", "guess", "conflict"))
        return min(hint.safe if hint and hint.safe else telling, default=None)

    @property
    def is_pictured(self) -> bool:
        """The board on show is the one that was read from the picture."""
        shot, subject = self.picture.shot, self.editor.subject
        size = shot and (len(shot.rows), len(shot.rows[0]))
        return isinstance(subject, Sketch) and size == self.editor.size[:2]

    def cell_at(self, place: Cell) -> Cell | None:
        (rows, cols, _), margins = self.editor.size, Margins.of(self.editor.premises)
        row, col = place[0] - margins.top, place[1] - margins.left
        return (row, col) if 0 <= row < rows and 0 <= col < cols else None

    def look(self, place: Cell) -> Look:
        if not (cell := self.cell_at(place)):
            outside = {"outside": "", "note": say("beyond the edge")}
            return layered(self.marking.look(place, "covered"), outside)
        state, doubtful = self.editor.state(cell), cell in self.editor.premises.doubtful
        if self.marking.explaining:
            return self.marking.look(place, "covered" if doubtful else state)
        look = self.marking.look(place, state, self._odds)
        # Only the best guess is framed, which need not be the safest cell.
        hidden = ["safest"] if self.show_odds else ["safest", "risk", "figure"]
        if look.get("hint") == "mine" and state == "flag":
            hidden.append("hint")
        elif look.get("hint") == "mine":
            hidden += ["risk", "figure"]
        look = {key: value for key, value in look.items() if key not in hidden}
        if doubtful:
            look = layered(look, {"doubtful": "", "note": say("hard to read")})
        return look | {"asked": ""} if cell in self._asked else look

    def fragment(self) -> str:
        """The link that comes back to this."""
        subject = self.editor.subject
        if not self._begun:
            return "#page=analyse"
        if isinstance(subject, Sketch):
            return position_link(subject, self.editor.premises)
        return self._board_link(subject) + "&page=analyse"

    def open(self, subject: Layout | Sketch | None, premises: Premises = PLAIN) -> None:
        """Show this; or what was there, if it is None or the same."""
        now = self.editor.subject, self.editor.premises
        try:
            if subject and not (self._begun and (subject, premises) == now):
                self._take(subject, premises)
        finally:
            self._edited()

    def close(self) -> None:
        self._studying.cancel()
        self._dealing.cancel()
        self.picture.cancel()

    def edit(self, change: Callable[[PositionEditor], None]) -> None:
        """Make a change with the editor, and study the result."""
        change(self.editor)
        self._edited()

    def toggle_editing(self) -> None:
        self.editing, self._begun = not self.editing, True
        self._edited()

    def toggle_odds(self) -> None:
        self.show_odds = not self.show_odds
        if explanation := self.marking.explanation:
            explanation.go(0)
        self._changed()

    def choose(self, cell: Cell | None) -> None:
        """Begin to change how a cell was read, or give that up."""
        self.chosen = cell
        self._ask()
        self._changed()

    def settle(self, state: str | None = None) -> None:
        """Say what the cells that were asked about are; by default, what they were read as."""
        if cells := self._asked:
            self.edit(lambda editor: editor.settle(cells, state or editor.state(cells[0])))

    def confirm(self) -> None:
        """Vouch for the borders, and for the count only if the answer asked about it."""
        self.edit(lambda editor: editor.confirm(count=bool(self._study and self._study.by_count)))

    def take_game(self) -> None:
        session = self._services.session
        self._take(sketch_of(session.game.field), PLAIN)
        if not session.game.untouched:
            session.feed(Kind.ODDS)  # Solving a game in progress is help.
        self._edited()

    def play(self) -> None:
        """Play the layout; or play on from the position, with any layout that fits it."""
        subject, premises = self.editor.subject, self.editor.premises
        if isinstance(subject, Layout):
            self._services.go_to(self._board_link(subject))
            return
        self._check_whole(subject)
        if self._study and not self._study.odds:
            raise InputError("No layout of mines fits this position.")
        self._dealing.start(self._play_on(subject, premises))

    def save(self) -> None:
        subject = self.editor.subject
        if isinstance(subject, Sketch):
            self._check_whole(subject)  # A file could not say what is missing.
            self._services.save_file(write_mine(subject), "position.mine")
        else:
            self._board_link(subject)  # refuses a board that could not be opened again
            self._services.save_file(write_mbf(subject), "board.mbf")

    def _check_whole(self, sketch: Sketch) -> None:
        if self.editor.premises.cut:
            raise InputError("That needs the whole board, and this may be only part of one.")
        if self.editor.premises.doubtful:
            raise InputError("First check the dashed cells.")
        if sketch.mines == UNCOUNTED:
            raise InputError("First give the mine count.")

    async def _play_on(self, sketch: Sketch, premises: Premises) -> None:
        services = self._services
        request = jobs.FITTING_LAYOUT(sketch, premises, services.now())
        if not (layout := await services.jobs.run(request, self._progress)):
            raise InputError("This position is too tangled to work out in full.")
        game = game_at(sketch, layout)
        if game.over:
            raise InputError("Every covered cell is a mine: this board is cleared.")
        services.session.retry(game.record, len(game.record.events))
        services.go_to("#page=play")

    def _take(self, subject: Layout | Sketch, premises: Premises) -> None:
        self.editor.take(subject, premises)
        self._begun, self.editing = True, not premises.doubtful
        self._study, self._odds, self.marking, self._asked = None, None, Marking(), []
        self.picture.forget()

    def _take_picture(self, read: "Pictured") -> None:
        self.editor.begin(read.sketch, read.premises)
        self._begun, self.editing = True, False
        self.picture.shot = read.shot
        self._edited()

    def _board_link(self, layout: Layout) -> str:
        if not 0 < layout.mine_count < len(layout.mask):
            raise InputError("A board needs at least one mine and one safe cell.")
        return write_link(Rules(*self.editor.size), layout)

    def _ask(self) -> None:
        editor, shot = self.editor, self.picture.shot
        cell = self.chosen or min(editor.premises.doubtful, default=None)
        alike = shot.alike(cell) if cell and shot and self.is_pictured else ()
        same = (c for c in alike if cell and c != cell and editor.state(c) == editor.state(cell))
        self._asked = [cell, *sorted(same)] if cell else []

    def _edited(self) -> None:
        subject, self._study, self.chosen = self.editor.subject, None, None
        self._studying.cancel()
        self._dealing.cancel()
        if isinstance(subject, Layout):
            seen_boards.note_layout(self._services.store, subject)
        elif self._begun:
            self._studying.start(self._think(subject))
        self._ask()
        self._mark()

    async def _think(self, sketch: Sketch) -> None:
        request = jobs.STUDY(sketch, self.editor.premises)
        self._study = await self._services.jobs.run(request, self._progress)
        self._mark()

    def _mark(self) -> None:
        self.marking, self._odds = Marking(), None
        if study := self._study:
            self._odds = OddsMap(study.odds) if study.odds else None
            self.marking = Marking(study.hint, marks_of(study))
        self._changed()
