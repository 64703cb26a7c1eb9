"""Checks a reading against the rules of the game. Cells are numbered row by row."""

from collections.abc import Collection, Sequence

DIGITS = "12345678"
_NUMBERS = {str(number): number for number in range(9)}


class Rules:
    """For a grid of one size. Beyond a side in `cut` there may be anything."""

    def __init__(self, rows: int, cols: int, cut: Collection[str]):
        down = range(-("top" in cut), rows + ("bottom" in cut))
        across = range(-("left" in cut), cols + ("right" in cut))
        self.neighbours: list[list[int]] = []
        self._unseen: list[int] = []
        for row in range(rows):
            near_rows = [r for r in (row - 1, row, row + 1) if r in down]
            for col in range(cols):
                near = [(r, c) for r in near_rows for c in (col - 1, col, col + 1) if c in across]
                near.remove((row, col))
                seen = [r * cols + c for r, c in near if 0 <= r < rows and 0 <= c < cols]
                self.neighbours.append(seen)
                self._unseen.append(len(near) - len(seen))

    def broken(self, symbols: Sequence[str]) -> set[int]:
        """The open cells that cannot be met, once each number has had its plain consequences."""
        mines = {cell for cell, symbol in enumerate(symbols) if symbol == "*"}
        unknown = {cell for cell, symbol in enumerate(symbols) if symbol in "?F"}
        waiting = [cell for cell, symbol in enumerate(symbols) if symbol in _NUMBERS]
        broken = {cell for cell in waiting if self._impossible(symbols, cell)}
        for cell in waiting:
            if cell in broken or symbols[cell] == "0":
                continue
            near = self.neighbours[cell]
            free = unknown.intersection(near)
            needed = _NUMBERS[symbols[cell]] - len(mines.intersection(near))
            room = len(free) + self._unseen[cell]
            if not 0 <= needed <= room:
                broken.add(cell)
            elif free and needed in (0, room):
                unknown -= free
                if needed:
                    mines |= free
                waiting += {n for f in free for n in self.neighbours[f] if symbols[n] in _NUMBERS}
        return broken

    def strain(self, symbols: Sequence[str], cells: Collection[int]) -> float:
        """How badly these cells and their neighbours fit, each taken alone."""
        total = 0.0
        for cell in set(cells).union(*(self.neighbours[cell] for cell in cells)):
            if symbols[cell] in _NUMBERS:
                flags = [symbols[other] for other in self.neighbours[cell]].count("F")
                # Players do plant wrong flags, so too many count for little.
                total += self._impossible(symbols, cell) or 0.25 * (flags > _NUMBERS[symbols[cell]])
        return total

    def if_blank(self, symbols: Sequence[str], cells: Collection[int]) -> tuple[int, int]:
        """Of the marked cells around these: how many would be wrong were these blank, and all."""
        blank = set(cells)
        around = {n for cell in blank for n in self.neighbours[cell] if symbols[n] != "?"}
        failed = tried = 0
        for cell in around:
            room = sum(symbols[n] in "?F*" and n not in blank for n in self.neighbours[cell])
            fails = symbols[cell] in "F*" or room + self._unseen[cell] < int(symbols[cell])
            failed += fails
            tried += fails or not self._unseen[cell]  # On a cut side, almost anything passes.
        return failed, tried

    def _impossible(self, symbols: Sequence[str], cell: int) -> bool:
        near = [symbols[other] for other in self.neighbours[cell]]
        number, mines, covered = _NUMBERS[symbols[cell]], near.count("*"), near.count("?")
        if number == 0:
            return bool(mines or covered)
        return not mines <= number <= mines + covered + near.count("F") + self._unseen[cell]
