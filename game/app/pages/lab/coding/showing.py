"""A bot's finished game, shown up to one of its clicks, and the verdict on the next."""

from game.board.cells import Cell
from game.coding.arena.referee import record_of
from game.coding.messages import Played
from game.play.game import Game
from game.play.rules import Rules
from game.solve.odds import probabilities
from game.text import Words
from game.text.numbers import whole_percent


class Showing:
    def __init__(self, played: Played, rules: Rules) -> None:
        self.played, self.rules = played, rules
        self.record = record_of(played.clicks, rules._replace(seed=played.seed))
        self.game = Game(self.record.up_to(0))

    @property
    def clicks(self) -> int:
        return len(self.game.record.events)

    @property
    def finished(self) -> bool:
        return self.game.over or self.clicks == len(self.record.events)

    def seek(self, clicks: int) -> None:
        if clicks < self.clicks:
            self.game = Game(self.record.up_to(0))
        for event in self.record.events[self.clicks : clicks]:
            self.game.apply(event)

    def review(self) -> tuple[Words | None, dict[Cell, str]]:
        """What the next click was worth, and the cells to mark beside those words."""
        if self.finished:
            return None, {}
        rules = self.rules
        row, col = cell = divmod(self.played.clicks[self.clicks], rules.cols)
        marks = {cell: "move"}
        if not self.clicks:
            return Words(
                "The bot began at {cell}, and a first click is safe.", cell=str(cell)
            ), marks
        position = self.game.field.position(range(rules.rows), range(rules.cols))
        odds = probabilities(position, rules.mines)
        if cell in odds.safe:
            return Words("The bot opened {cell}, which was provably safe.", cell=str(cell)), marks
        marks |= dict.fromkeys(odds.safe, "safe")
        risk = whole_percent(odds.grid[row][col] or 0)
        if cell in odds.mines:
            words = Words("The bot opened {cell}, which was provably a mine.", cell=str(cell))
        elif odds.safe:
            words = Words(
                "The bot guessed {cell} at a risk of {risk}%, though every ticked cell was safe.",
                cell=str(cell),
                risk=risk,
            )
        else:
            words = Words(
                "The bot had to guess. It chose {cell} at a risk of {risk}%; the lowest was "
                "{best}%.",
                cell=str(cell),
                risk=risk,
                best=whole_percent(min(chance for line in odds.grid for chance in line if chance)),
            )
        return words, marks
