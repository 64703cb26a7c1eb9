"""An unfinished game as a line of a backup: the texts of its slot, just as they are stored."""

import re
from typing import NamedTuple

from game.formats.save import read_save
from game.formats.setup import read_label, read_setup
from game.formats.stored import read_document, typed, write_json_with_text
from game.play.record import Record

VERSION = 1
MAX_UNFINISHED = 1000  # in a backup


class SavedGame(NamedTuple):
    slot: str
    head: str
    pages: tuple[str, ...]
    label: str
    setup: str  # empty if it has none
    complete: bool  # The player has seen no more of the game than this.

    def record(self) -> Record:
        """The game, or a ValueError if any part is damaged."""
        read_label(self.label)
        if self.setup:
            read_setup(self.setup)
        return read_save(self.head, self.pages)


def write_saved_game(game: SavedGame) -> str:
    """One line of JSON."""
    return write_json_with_text({"version": VERSION, **game._asdict()})


def read_saved_game(text: str) -> SavedGame:
    """What was written, or a ValueError if it is damaged."""
    fields = read_document(text, VERSION)
    slot, head, label, setup = (
        typed(fields.get(name), str) for name in ("slot", "head", "label", "setup")
    )
    if not re.fullmatch(r"[-+\w]{1,60}", slot, re.ASCII):
        raise ValueError("a slot's name is malformed")
    pages = tuple(typed(page, str) for page in typed(fields.get("pages"), list))
    game = SavedGame(slot, head, pages, label, setup, typed(fields.get("complete"), bool))
    game.record()
    return game
