"""What is stored beside games: labels, setups, seen boards and the newer settings."""

import json

from game.app.storage import seen_boards
from game.app.storage.store import Store
from game.formats.backup import reading_backup
from game.jobs import finish
from tests.support.games import Device
from tests.support.golden import FIXTURES


def test_a_tab_comes_back_as_it_was_left():
    stored = json.loads((FIXTURES / "setup-v1.json").read_bytes())
    device = Device(stored["local"])
    session = device.open(stored["tab"])
    assert session.setup == (True, False, 40, (3, 4), (5, 6), (), "")
    assert session.preferences.settings[15:19] == (False, True, True, True)
    [(_, label)] = session.saves.unfinished()
    assert (label.daily, label.aside, device.notices) == ("2026-12-25", True, [])
    assert seen_boards.was_helped(
        Store(device.storage, device.notices.append), session.game.record.rules.seed
    )


def test_a_backup_brings_the_boards_seen_and_when_a_daily_was_begun():
    backup = finish(reading_backup((FIXTURES / "backup-v1-seen.jsonl").read_bytes()))
    [(summary, _)] = backup.entries
    assert (summary.daily, summary.begun_at) == ("2026-12-25", 1_798_200_000_000)
    assert any(entry.endswith(summary.id) for entry in backup.seen)
