"""A hint in three parts: where to look, the steps of the reasoning, and the answer."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game.app.assist.assistant import Assistant
from game.app.board.explanation import Explanation, Piece, place_in_words
from game.app.board.looks import Look, helped_look, layered
from game.app.board.solver_view import SolverView, part, whole
from game.app.board.viewport import Window
from game.app.session import Session
from game.app.worker import jobs
from game.board.cells import Cell
from game.play.game import Status
from game.play.record import Kind, Record
from game.play.rules import Rules
from game.text import Words, say, sentence_gap, sentences
from game.text.numbers import whole_percent

if TYPE_CHECKING:
    from game.app.worker.click_tips import Tip
    from game.app.worker.work import Advice
    from game.solve.hints.wording import Hint
    from game.solve.player import Choice

STEPS = 3
MOST_SPOKEN = 6  # positions


class Hints(Assistant):
    """`step` is the part on show: 1 to 3, or 0 for a message that has no parts."""

    def __init__(
        self, session: Session, changed: Callable[[], None], in_view: Callable[[], Window]
    ) -> None:
        super().__init__(session, changed)
        self._in_view = in_view
        self._outlook: SolverView | None = None
        self._ticks: set[Cell] = set()  # Safe cells stay ticked until they are opened.
        self.explanation: Explanation | None = None
        self.step = 0
        self.pieces: list[Piece] = []  # the words on show; `message` is the whole hint so far
        self.marks: dict[Cell, str] = {}
        self.wrong: set[Cell] = set()  # flags
        self.spoken = ""  # what is new in the message, with positions for what it shows
        self.place: Cell | None = None  # to bring into view

    @property
    def cells(self) -> list[Cell]:
        """All that the hint speaks of, in any part."""
        return [*(self.explanation.cells if self.explanation else self.marks), *self.wrong]

    def look(self, cell: Cell) -> Look:
        """What the hint adds to a cell."""
        game, mark = self.session.game, self.marks.get(cell)
        if game.status is Status.PAUSED or not (mark or self._ticks or self.wrong):
            return {}
        if mark and self.step > 1 and self.explanation and mark == self.explanation.marks[cell]:
            look = self.explanation.look(cell, game.state(cell))
        else:
            ticked = cell in self._ticks and game.field.is_covered(cell)
            look = helped_look(None, None, mark or ("safe" if ticked else None))
        return layered(look, helped_look(None, None, None, wrong=cell in self.wrong))

    def advance(self, direction: int = 1) -> None:
        """Go to the next step of the reasoning, or the one before. With no hint, ask for one."""
        if not (explanation := self.explanation):
            self.press()
        elif self.available:
            explanation.go(explanation.step + direction)
            self._tell(
                STEPS if explanation.step == explanation.count else 2 if explanation.step else 1
            )

    def press(self) -> None:
        """Ask for a hint, or go on to its next part."""
        game = self.session.game
        if not self.available or self.request:
            return
        if self.explanation:
            self.explanation.go(1 if self.step == 1 else self.explanation.count)
            self._tell(min(self.step + 1, STEPS))
        elif game.status is Status.READY:
            self._say(_first_click(game.record))
        elif (ring := game.record.ring) and game.field.is_covered(ring):
            self.session.feed(Kind.HINT)
            self.place, self.marks = ring, {ring: "safe"}
            self._say(Words("The starting cell is still covered, and it is safe."))
        else:
            outlook = part(game.field, self._in_view()) if self.board_is_huge else whole(game.field)
            flags = [outlook.from_board(flag) for flag in game.field.flags if outlook.covers(flag)]
            near = game.last_move or (0, 0)
            if not outlook.covers(near):
                near = outlook.to_board(min(outlook.within or [(0, 0)]))
            near = outlook.from_board(near)
            request = (
                jobs.ADVICE(outlook.position, outlook.mines, flags, near, outlook.within)
                if self.board_is_huge
                else jobs.GAME_ADVICE(outlook.position, game.record.rules, flags, near)
            )
            self._ask(request, partial(self._advised, outlook))

    def save_clicks(self) -> None:
        """Show the efficiency player's next move, in place of the hint."""
        game = self.session.game
        ring = game.record.ring
        self._clear()
        if game.status is Status.READY or (ring and game.field.is_covered(ring)):
            self.press()
        elif self.board_is_huge:
            self._refuse_huge_board()
        elif self.available:
            self._ask_for_tip(self._tipped)

    def stop(self) -> None:
        self._clear()
        super().stop()

    def _clear(self) -> None:
        self._withdraw()
        self.explanation = self.place = None
        self.spoken, self.pieces = "", []
        self.step, self.marks, self.wrong = 0, {}, set()

    def game_replaced(self) -> None:
        self._ticks = set() if self.session.game.over else set(self.session.setup.ticks)
        self.stop()

    def game_changed(self, cells: list[Cell]) -> None:
        field = self.session.game.field
        # Flagging the hint's mines, or taking off a wrong flag, is following it: so it stays.
        right = [cell for cell in cells if self.marks.get(cell) == "mine" and cell in field.flags]
        mended = [cell for cell in cells if cell in self.wrong and field.can_open(cell)]
        over = self.session.game.over
        if over and self._ticks:
            self.game_replaced()
        elif (self.message or self.request) and (over or len(cells) > len(right + mended)):
            self.stop()
        elif mended and self.explanation:
            self._tell(self.step)
        elif mended:
            self.save_clicks()

    def _advised(self, outlook: SolverView, advice: "Advice") -> None:
        self.session.feed(Kind.HINT)
        if advice.hint:
            self.explanation, self._outlook = Explanation(advice.hint, outlook.to_board), outlook
            self._tell(1)
        elif advice.guess:
            self._offer(advice.guess, advice.unavoidable, advice.lowest_risk)
        else:
            self._say(
                Words(
                    "The numbers in view prove no cell safe. Scroll to another part of the board "
                    "and ask again."
                )
            )

    def _tipped(self, tip: "Tip") -> None:
        self.session.feed(Kind.HINT)
        if tip.choice:
            self._offer(tip.choice, False, tip.choice.risk)
        else:
            self.place, self.marks, self.wrong = tip.click[1], tip.marks, tip.wrong
            self._say(tip.words)

    def _offer(self, guess: "Choice", unavoidable: bool, lowest_risk: float) -> None:
        self._say_again = partial(self._offer, guess, unavoidable, lowest_risk)
        self.place = guess.cells[0]
        self.marks = {self.place: "guess"}
        self.message = describe_guess(guess, self.session.game.record.rules)
        if unavoidable:
            self.message = sentences(self.message, say("Nothing elsewhere could ever settle it."))
        elif not self.session.game.record.rules.guesses:
            self.message = sentences(self.message, why_not_safest(guess, lowest_risk))
        if self.place in self.session.game.field.flags:
            self.message = sentences(
                self.message, say("Your flag there is not proven; take it off to open the cell.")
            )
        self.spoken = sentences(self.message, _places([self.place]))
        self._changed()

    def _tell(self, part: int) -> None:
        if not ((explanation := self.explanation) and (outlook := self._outlook)):
            return
        self.step, self._say_again, hint = part, partial(self._tell, part), explanation.hint
        flags = self.session.game.field.flags
        self.wrong = flags.intersection(map(outlook.to_board, hint.wrong_flags))
        shown = list(map(outlook.to_board, hint.safe if part == STEPS else hint.focus))
        self.place = shown[-1] if shown else None
        warning = ""
        if self.wrong:
            warning = (
                say("The flags in dashed frames are wrong: those cells cannot be mines.")
                if len(self.wrong) > 1
                else say("The flag in the dashed frame is wrong: that cell cannot be a mine.")
            )
        if part == 1:
            self.message = sentences(warning, _where_to_look(hint, outlook.mines))
            self.pieces, self.marks = [], dict.fromkeys(shown, "clue")
            self.spoken = sentences(self.message, _places([*sorted(self.wrong), *shown]))
        else:
            self._tell_step(explanation, warning, shown)
        self._changed()

    def _tell_step(self, explanation: Explanation, warning: str, shown: list[Cell]) -> None:
        answer, self.marks = "", dict(explanation.marks)
        # On a huge board, the reasoning may pass through safe cells out of view, which may be open.
        self.marks |= {
            cell: "lit"
            for cell, mark in self.marks.items()
            if mark == "safe" and self._outlook and not self._outlook.covers(cell)
        }
        if self.step == STEPS:
            self._ticks = set(filter(self.session.game.field.is_covered, {*self._ticks, *shown}))
            self.session.change_setup(ticks=tuple(sorted(self._ticks)))
            in_the_way = len(self.wrong.intersection(shown))
            answer = sentences(
                say("Open the ticked cell.") if len(shown) == 1 else say("Open the ticked cells."),
                in_the_way
                and say(
                    "Take off the wrong flag first.",
                    "Take off the wrong flags first.",
                    n=in_the_way,
                ),
            )
        elif explanation.count == 1:  # Its only step would give the answer away.
            self.marks |= {cell: "lit" for cell, mark in self.marks.items() if mark == "safe"}
        self.message = sentences(warning, explanation.hint.lettered_text, answer)
        self.pieces = [*explanation.pieces, Piece(answer and sentence_gap() + answer)]
        self.spoken = sentences(explanation.spoken, answer)


def describe_guess(guess: "Choice", rules: Rules | None = None) -> str:
    """What to say of the best cell when none is safe."""
    percent = whole_percent(guess.risk)
    if rules and rules.guesses:
        return say(
            "No cell is provably safe, so a guess is forced, and this game’s rule makes it safe. "
            "Open the framed cell."
        )
    if rules and rules.terrain is not None:
        return say(
            "No safe cell was found, so you have to guess. Given the ground, the framed cell is "
            "the best guess, at an estimated {percent}%.",
            percent=percent,
        )
    if guess.exact:
        return say(
            "No cell is provably safe, so you have to guess. The framed cell is the best guess: "
            "its chance of a mine is {percent}%.",
            percent=percent,
        )
    return say(
        "This position is too tangled to work out in full, and no safe cell was found. The framed "
        "cell looks best, at roughly {percent}%.",
        percent=percent,
    )


def why_not_safest(guess: "Choice", lowest_risk: float) -> str:
    """A sentence if the odds would show a lower figure than the best guess's, or else nothing."""
    if whole_percent(lowest_risk) == whole_percent(guess.risk) or lowest_risk > guess.risk:
        return ""
    return say("Another cell is safer, but looks no likelier to win the game.")


def _first_click(record: Record) -> Words:
    if record.start:
        return Words("Start on the ringed cell: it is safe.")
    if record.layout is not None and not record.rules.guesses:
        return Words("This board was laid in advance, so the first click is a guess.")
    return Words("Start anywhere: the first click is always safe.")


def _where_to_look(hint: "Hint", mines: int) -> str:
    several = len(hint.focus) > 1
    if not hint.focus:
        return say(
            "The board has {n} mine. How many can you place?",
            "The board has {n} mines. How many can you place?",
            n=mines,
        )
    if hint.kind == "single":
        return (
            say("Look at the lit numbers, one at a time.")
            if several
            else say("Look at the lit number, and the cells around it.")
        )
    if hint.kind == "pair":
        return say("Compare the lit numbers: some of them share covered cells.")
    if hint.kind == "chain":
        return say(
            "The lit numbers form a chain. Try a mine beside one, and follow what it would force."
        )
    if several:
        return say(
            "The board has {n} mine. Take away any that are certain, and compare what is left "
            "with the lit numbers.",
            "The board has {n} mines. Take away any that are certain, and compare what is left "
            "with the lit numbers.",
            n=mines,
        )
    return say(
        "The board has {n} mine. Take away any that are certain, and compare what is left with "
        "the lit number.",
        "The board has {n} mines. Take away any that are certain, and compare what is left with "
        "the lit number.",
        n=mines,
    )


def _places(cells: Iterable[Cell]) -> str:
    return say("; ", context="in a list").join(map(place_in_words, islice(cells, MOST_SPOKEN)))
