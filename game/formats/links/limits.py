"""How much a link may hold."""

from game.text import InputError

MAX_LENGTH = 1_000_000  # The fullest MBF board, spaced out with %20, takes 650,000.
CHAT_LENGTH = 2000  # Discord takes no longer message.
# A link opens unasked, so its replay must be quick to read, however well it compresses.
MAX_REPLAY_EVENTS = 100_000
MAX_REPLAY_SIZE = 2_000_000  # bytes, unpacked


def check_length(fragment: str) -> None:
    if len(fragment) > MAX_LENGTH:
        raise InputError("It is longer than {most:,} characters.", most=MAX_LENGTH)
