"""Numbers as a player reads them."""


def whole_percent(chance: float) -> int:
    """A chance from 0 to 1 in percent. Only what is certain shows as 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def seconds(milliseconds: int) -> str:
    """Milliseconds as seconds, cut to hundredths, as the clock is cut to seconds."""
    return f"{milliseconds // 1000}.{milliseconds % 1000 // 10:02}"


def as_shown(milliseconds: int) -> int:
    """A time cut as `seconds` cuts it. Subtract these, so that a gap agrees with both times."""
    return milliseconds - milliseconds % 10
