"""Fuzzes the readers of links and stored data with atheris, which is not a test requirement.

    python -m tests.fuzz.stored link,replay,save,settings,summary,backup -max_total_time=20

Whatever a reader accepts must also play, and be written and read back the same.
"""

import json
import sys
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.coach.review.review import reviewing_game
    from game.formats.backup import reading_backup, write_backup
    from game.formats.history import read_summary, write_csv, write_summary
    from game.formats.links.link import read_link, write_link
    from game.formats.links.position import position_link
    from game.formats.replay import game_id, read_replay, write_replay
    from game.formats.save import read_save, write_head, write_page
    from game.formats.settings import read_settings, write_settings
    from game.jobs import finish
    from game.play.game import Game
    from game.results.metrics import measure, summarise
    from game.text import InputError

FIXTURES = Path(__file__).parents[1] / "fixtures"
MOST_CELLS_PLAYED = 500  # Larger boards are only slower.
LIMITS = ["-timeout=5", "-rss_limit_mb=1024", "-max_len=8192"]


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
        assert read_link(position_link(link.sketch)).sketch == link.sketch
    if link.board:
        assert read_link(write_link(*link.board[:3])).board[:3] == link.board[:3]
    if link.replay:
        use_record(link.replay)


def use_settings(settings):
    assert read_settings(write_settings(settings)) == settings
    settings.rules(settings.size).checked()


def use_backup(backup):
    assert finish(reading_backup(write_backup(backup).encode())) == backup
    for _, replay in backup.entries:
        use_record(read_replay(replay))


def as_text(reader):
    return lambda data: reader(data.decode(errors="replace"))


def read_unpacked_replay(data):
    """Mutating compressed text would only ever test its checksum."""
    return read_replay("1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("="))


def read_head_and_pages(text):
    head, *pages = text.split("\n")
    return read_save(head, pages)


TARGETS = {  # how to read, the refusal that its caller expects, and what to do with the result
    "link": (as_text(read_link), InputError, use_link),
    "replay": (read_unpacked_replay, InputError, use_record),
    "save": (as_text(read_head_and_pages), ValueError, use_record),
    "settings": (as_text(read_settings), ValueError, use_settings),
    "summary": (as_text(read_summary), ValueError, lambda summary: write_csv([summary])),
    "backup": (lambda data: finish(reading_backup(data)), InputError, use_backup),
}


def examples():
    text = (FIXTURES / "backup-v1.jsonl").read_text("utf-8")
    backup = finish(reading_backup(text.encode()))
    yield from (text.encode(), write_settings(backup.settings).encode(), b"#daily=2026-01-31")
    for name in ("golden-links.json", "golden-layout-links.json", "golden-positions.json"):
        yield from map(str.encode, json.loads((FIXTURES / name).read_bytes()))
    for summary, replay in backup.entries:
        record = read_replay(replay)
        yield write_summary(summary).encode()
        yield f"{write_head(record)}\n{write_page(record.events)}".encode()
        yield zlib.decompress(urlsafe_b64decode(replay[2:] + "=="))


def main(wanted, *options):
    def try_all(data):
        for read, refusal, use in map(TARGETS.get, wanted.split(",")):
            try:
                value = read(data)
            except refusal:
                continue
            use(value)

    with TemporaryDirectory() as seeds:
        for number, data in enumerate(examples()):
            Path(seeds, str(number)).write_bytes(data)
        atheris.Setup([sys.argv[0], *LIMITS, seeds, *options], try_all)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
