"""The analysis page's controller: what follows from a position, or a layout to edit and play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.assist.hints import describe_guess
from game.app.board.looks import Look
from game.app.board.marking import Marking
from game.app.board.odds_map import OddsMap
from game.app.pages.lab.position_editor import PositionEditor, sketch_of
from game.app.pages.services import Services
from game.app.storage import seen_boards
from game.app.tasks import LatestTask, Progress
from game.app.worker import jobs
from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import Sketch
from game.formats.files.boards.mine import write_mine
from game.formats.links.link import position_link, write_link
from game.formats.mbf import write_mbf
from game.play.record import Kind
from game.play.rules import Rules
from game.text import InputError, say, sentences

if TYPE_CHECKING:
    from game.app.worker.work import Study


class Analysis:
    """A method that cannot do what was asked raises InputError, and changes nothing."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.editor = PositionEditor()
        self.marking = Marking()
        self.flags_are_mines = False
        self._services = services
        self._changed = changed
        self._progress = progress
        self._studying = LatestTask(services.report)
        self._study: Study | None = None
        self._odds: OddsMap | None = None

    @property
    def words(self) -> str:
        """What follows from the position; empty while that is being worked out."""
        subject, study = self.editor.subject, self._study
        if isinstance(subject, Layout):
            return say("Click a cell, or press Enter on it, to add or remove a mine.")
        if not study:
            return ""
        if not study.odds:
            if study.flags_at_fault:
                return (
                    say("The flags cannot all be mines: see the framed cells.")
                    if study.conflict
                    else say(
                        "The flags cannot all be mines, with these numbers and this many mines."
                    )
                )
            return (
                say("This position is impossible: the framed numbers cannot all be right.")
                if study.conflict
                else say("This position is impossible: the numbers do not fit that many mines.")
            )
        hint, guess, _ = study.advice
        if safe := len(study.odds.safe) or (hint and len(hint.safe)):
            words = say(
                "Cells that are certainly safe: {count:,}. Each figure is the chance of a mine, "
                "in percent.",
                count=safe,
            )
        elif guess and guess.cells:
            words = describe_guess(guess)
        else:
            words = say("Every covered cell is a mine: this board is cleared.")
        flags = (
            say("This holds if the flags are right.")
            if self.flags_are_mines
            else say("Flags are not counted as mines.")
        )
        estimate = (
            ""
            if study.odds.exact
            else say(
                "This position is too tangled to count, so figures with ~ are estimates. 0 and "
                "100 are proven."
            )
        )
        interior = self._odds and self._odds.interior_words
        return sentences(words, interior, estimate, flags if subject.flags else "")

    def look(self, cell: Cell) -> Look:
        return self.marking.look(cell, self.editor.state(cell), self._odds)

    def fragment(self) -> str:
        """The link that comes back to this."""
        subject = self.editor.subject
        if isinstance(subject, Sketch):
            return position_link(subject)
        return self._board_link(subject) + "&page=analyse"

    def open(self, subject: Layout | Sketch | None) -> None:
        try:
            if subject:
                self.editor.take(subject)
        finally:
            self._edited()

    def close(self) -> None:
        self._studying.cancel()

    def edit(self, change: Callable[[PositionEditor], None]) -> None:
        """Make a change with the editor, and study the result."""
        change(self.editor)
        self._edited()

    def set_flags_are_mines(self, on: bool) -> None:
        self.flags_are_mines = on
        self._edited()

    def take_game(self) -> None:
        session = self._services.session
        self.editor.take(sketch_of(session.game.field))
        if not session.game.untouched:
            session.feed(Kind.ODDS)  # Analysing a game in progress is help.
        self._edited()

    def play(self) -> None:
        if isinstance(layout := self.editor.subject, Layout):
            self._services.go_to(self._board_link(layout))

    def save(self) -> None:
        subject = self.editor.subject
        if isinstance(subject, Sketch):
            self._services.save_file(write_mine(subject), "position.mine")
        else:
            self._board_link(subject)  # refuses a board that could not be opened again
            self._services.save_file(write_mbf(subject), "board.mbf")

    def _board_link(self, layout: Layout) -> str:
        if not 0 < layout.mine_count < len(layout.mask):
            raise InputError("A board needs at least one mine and one safe cell.")
        return write_link(Rules(*self.editor.size), layout)

    def _edited(self) -> None:
        subject, self._study = self.editor.subject, None
        self._studying.cancel()
        if isinstance(subject, Sketch):
            self._studying.start(self._think(subject))
        else:
            seen_boards.note_layout(self._services.store, subject)
        self._mark()

    async def _think(self, sketch: Sketch) -> None:
        job = jobs.STUDY_WITH_FLAGS if self.flags_are_mines else jobs.STUDY
        self._study = await self._services.jobs.run(job(sketch), self._progress)
        self._mark()

    def _mark(self) -> None:
        self.marking, self._odds = Marking(), None
        if study := self._study:
            self._odds = OddsMap(study.odds) if study.odds else None
            hint, guess, _ = study.advice
            marks = dict.fromkeys(study.conflict, "conflict")
            if guess and guess.cells and guess.risk:
                marks[guess.cells[0]] = "guess"
            self.marking = Marking(hint, marks)
        self._changed()
