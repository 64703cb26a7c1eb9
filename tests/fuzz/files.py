"""Fuzzes the file readers with atheris, which is not among the test requirements.

    python -m tests.fuzz.files avf,rmv -max_total_time=20 [libFuzzer's options and folders]

The first argument names readers, or is `any` for whatever `opening_file` makes of the data.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.formats.events import pack_events
    from game.jobs import finish
    from game.play.game import Game
    from game.results.metrics import measure
    from game.text import InputError
    from tests.support.files import opening_file
    from tests.support.golden import FIXTURES
    from tests.support.replay_files import READERS, made_files, recognised_as

MOST_CELLS_PLAYED = 2500  # Larger boards are only slower.
LIMITS = ["-timeout=5", "-rss_limit_mb=1024", "-max_len=4096"]


def try_reading(reading, data):
    try:
        record = finish(reading(data)).record
    except InputError:
        return
    if record:
        pack_events(record.events)
        if len(record.layout.mask) <= MOST_CELLS_PLAYED:
            measure(Game(record))


def main(wanted, *options):
    names = wanted.split(",")
    readers = [opening_file if name == "any" else READERS[name] for name in names]

    def try_all(data):
        recognised_as(data)
        for reading in readers:
            try_reading(reading, data)

    with TemporaryDirectory() as seeds:
        for name, data in made_files().items():
            if "any" in names or name.split()[0] in names:
                Path(seeds, name).write_bytes(data)
        for path in (FIXTURES / "pasted").iterdir() if "any" in names else ():
            Path(seeds, path.name).write_bytes(path.read_bytes())
        atheris.Setup([sys.argv[0], *LIMITS, seeds, *options], try_all)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
