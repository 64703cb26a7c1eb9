"""Fuzzes the file readers with atheris, which is not among the test requirements.

    python -m tests.fuzz.files avf,rmv [libFuzzer's options and folders]

The first argument names readers, or is `any` for whatever the page's list of files makes of the
data, with each choice that it offers; or `pasted`, for the same from pasted boards alone.
"""

import sys
from contextlib import suppress
from functools import partial

import atheris

from tests.fuzz.capped import fuzz

with atheris.instrument_imports(include=["game"]):
    from game.app.pages.file_list import Item
    from game.app.worker.file_work import listing_contents
    from game.formats.events import pack_events
    from game.jobs import finish
    from game.play.game import Game
    from game.results.metrics import measure
    from game.text import InputError
    from tests.support.golden import FIXTURES
    from tests.support.pages import CHRISTMAS
    from tests.support.replay_files import READERS, made_files, recognised_as

MOST_CELLS_PLAYED = 2500  # Larger boards are only slower.


def try_reading(reading, data):
    try:
        record = finish(reading(data)).record
    except InputError:
        return
    if record:
        pack_events(record.events)
        if len(record.layout.mask) <= MOST_CELLS_PLAYED:
            measure(Game(record))


def try_listing(data):
    try:
        contents = finish(listing_contents(data, 0, CHRISTMAS))
    except InputError as error:
        assert str(error)
        return
    for found in contents:
        item = Item("file", *found)
        assert item.words
        for choice in item.choices:
            with suppress(InputError):
                item.visit(choice, "3")


def main(wanted, *options):
    names = set(wanted.split(","))
    listed = names & {"any", "pasted"}
    attempts = [partial(try_reading, READERS[name]) for name in names - listed]

    def try_all(data):
        recognised_as(data)
        for attempt in [*attempts, try_listing] if listed else attempts:
            attempt(data)

    examples = [data for name, data in made_files().items() if names & {"any", name.split()[0]}]
    if listed:
        examples += [path.read_bytes() for path in (FIXTURES / "pasted").iterdir()]
    fuzz(try_all, examples, ["-max_len=4096", *options])


if __name__ == "__main__":
    main(*sys.argv[1:])
