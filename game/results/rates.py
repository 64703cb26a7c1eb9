"""The two rates that players compare games by. `bbbv` is the 3BV that a game solved."""


def bbbv_per_second(bbbv: int, milliseconds: int) -> float | None:
    """None for a game that took no time."""
    return 1000 * bbbv / milliseconds if milliseconds else None


def efficiency(bbbv: int, clicks: int, *, out_of: int = 1) -> float | None:
    """3BV for each click, or with `out_of=100` as a percentage. None if there was no click."""
    return out_of * bbbv / clicks if clicks else None
