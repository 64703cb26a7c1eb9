"""Fuzzes the readers of links and stored data with atheris, which is not a test requirement.

    python -m tests.fuzz.stored [link,backup,...] [libFuzzer's options and folders]

The names are those in TARGETS; by default, all. Whatever a reader accepts must also play or be
shown, and be written and read back the same.
"""

import json
import sys
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path

import atheris

from tests.fuzz.capped import fuzz, with_odd_value

with atheris.instrument_imports(include=["game"]):
    from game.board.sketch import PLAIN
    from game.coach.review.review import reviewing_game
    from game.formats.backup import reading_backup, write_backup
    from game.formats.draft import read_draft, write_draft
    from game.formats.history import read_summary, write_csv, write_summary
    from game.formats.links.link import read_link, write_link
    from game.formats.links.position import position_link
    from game.formats.links.race import race_link
    from game.formats.replay import game_id, read_replay, write_replay
    from game.formats.save import read_save, write_head, write_page
    from game.formats.settings import read_settings, write_settings
    from game.formats.setup import read_label, read_setup, write_label, write_setup
    from game.jobs import finish
    from game.play.game import Game
    from game.results.metrics import measure, summarise
    from game.results.race import timed_run
    from game.text import InputError
    from game.training.stored import read_training, write_training
    from tests.fuzz.shown import show_position, show_restored, show_result, show_training

FIXTURES = Path(__file__).parents[1] / "fixtures"
MOST_CELLS_PLAYED = 500  # Larger boards are only slower.
MOST_CELLS_SOLVED = 100


def use_record(record):
    if record.rules.rows * record.rules.cols > MOST_CELLS_PLAYED:
        return
    game = Game(record)
    if record.layout:
        assert read_replay(write_replay(record)).events == record.events
        finish(reviewing_game(record, grade=False))
    if game.over:
        summary = summarise(game, game_id(record), 0, None, measure(game))
        assert read_summary(write_summary(summary)) == summary


def use_link(link):
    if link.sketch:
        again = read_link(position_link(link.sketch, link.premises or PLAIN))
        assert (again.sketch, again.premises) == (link.sketch, link.premises)
        if len("".join(link.sketch.rows)) <= MOST_CELLS_SOLVED:
            show_position(link.sketch, link.premises or PLAIN)
    if link.board:
        assert read_link(write_link(*link.board[:3])).board[:3] == link.board[:3]
    if link.replay:
        use_record(link.replay)


def use_race(link):
    rival = read_replay(link.board.rival)
    finish(timed_run(rival))
    again = read_link(race_link(rival)).board
    assert (again.layout, again.start) == (link.board.layout, link.board.start)


def use_training(training):
    assert read_training(write_training(training)) == training
    show_training(training)


def written_back(read, write):
    def use(value):
        assert read(write(value)) == value

    return as_text(read), ValueError, use


def use_settings(settings):
    assert read_settings(write_settings(settings)) == settings
    settings.rules(settings.size).checked()


def use_backup(backup):
    assert finish(reading_backup(write_backup(backup).encode())) == backup
    for _, replay in backup.entries:
        use_record(read_replay(replay))
    show_restored(write_backup(backup).encode())


def as_text(reader):
    return lambda data: reader(data.decode(errors="replace"))


def packed(data):
    """Mutating compressed text would only ever test its checksum."""
    return "1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def read_head_and_pages(text):
    head, *pages = text.split("\n")
    return read_save(head, pages)


TARGETS = {  # how to read, the refusal that its caller expects, and what to do with the result
    "link": (as_text(read_link), InputError, use_link),
    "replay": (lambda data: read_replay(packed(data)), InputError, use_record),
    "race": (lambda data: read_link("#race=" + packed(data)), InputError, use_race),
    "save": (as_text(read_head_and_pages), ValueError, use_record),
    "settings": (as_text(read_settings), ValueError, use_settings),
    "summary": (as_text(read_summary), ValueError, lambda summary: write_csv([summary])),
    "backup": (lambda data: finish(reading_backup(data)), InputError, use_backup),
    "training": (as_text(read_training), ValueError, use_training),
    "draft": written_back(read_draft, write_draft),
    "setup": written_back(read_setup, write_setup),
    "label": written_back(read_label, write_label),
    "result": (as_text(str), (), show_result),  # A damaged one counts as none.
}


def examples():
    yield from (b"#daily=2026-01-31", b"#page=practice&drill=rush")
    yield b"#position=4x3x3:fhhh11hh01hh&flags=mines&count=usual&edges=assumed&cut=top&doubt=11"
    for name in ("golden-links.json", "golden-layout-links.json", "golden-positions.json"):
        yield from map(str.encode, json.loads((FIXTURES / name).read_bytes()))
    for path in (*FIXTURES.glob("training-*"), *FIXTURES.glob("draft-*")):
        yield path.read_bytes()
    results = json.loads((FIXTURES / "results-v1.json").read_bytes())
    stored = json.loads((FIXTURES / "setup-v1.json").read_bytes())["local"]
    yield from map(str.encode, (*results.values(), *stored.values()))
    for path in FIXTURES.glob("backup-*"):
        backup = finish(reading_backup(path.read_bytes()))
        yield from (path.read_bytes(), write_settings(backup.settings).encode())
        for summary, replay in backup.entries:
            record = read_replay(replay)
            yield write_summary(summary).encode()
            yield f"{write_head(record)}\n{write_page(record.events)}".encode()
            yield zlib.decompress(urlsafe_b64decode(replay[2:] + "=="))


def main(*options):
    names = list(TARGETS)
    if options and not options[0].startswith("-"):
        names, options = options[0].split(","), options[1:]
    targets = [TARGETS[name] for name in names]

    def try_all(data):
        for read, refusal, use in targets:
            try:
                value = read(data)
            except refusal:
                continue
            use(value)

    fuzz(try_all, examples(), ["-max_len=8192", *options], with_odd_value)


if __name__ == "__main__":
    main(*sys.argv[1:])
