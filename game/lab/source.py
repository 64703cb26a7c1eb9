"""A random source whose draws can be put in a picture."""

from game.chance.source import RandomSource


class WatchedSource(RandomSource):
    """Notes its last whole number and its last fraction, until they are forgotten."""

    number: int | None = None
    point: float | None = None

    def below(self, bound: int) -> int:
        self.number = super().below(bound)
        return self.number

    def fraction(self) -> float:
        self.point = super().fraction()
        return self.point

    def forget(self) -> None:
        self.number = self.point = None
