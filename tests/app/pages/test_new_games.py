"""A game counts once, and has its own date."""

import json

import pytest

from game.app.pages.file_list import FileList, Source
from game.app.pages.new_games import without_copies
from game.app.storage.training_store import TrainingStore
from game.app.worker.file_work import listing_contents
from game.cli.main import main
from game.formats.files.replays.export import write_evf, write_rawvf
from game.formats.links.link import replay_link
from game.jobs import finish
from game.results.plays import Plays, tracing_play
from game.training.memory import Card, Training
from tests.app.storage.test_carried_games import backups_of, restored
from tests.support.clock import asynchronous, settled
from tests.support.habits import Scripted
from tests.support.pages import Browser, controller
from tests.support.replay_files import made_files, read

NOW = 1_800_000_000_000


async def listed(tab, *contents):
    def source(data):
        async def whole():
            return data

        return Source("game", len(data), whole)

    files = controller(FileList, tab)
    files.read([source(data) for data in contents], lambda: None)
    await settled()
    return files


@asynchronous
async def test_ones_own_game_is_not_added_back_but_another_play_of_its_board_is():
    tab, other = Browser().tab(), Browser().tab()
    await tab.begin("#level=beginner&seed=5").win(400)
    await other.begin("#level=beginner&seed=5").win(420)
    own, another = tab.session.game.record, other.session.game.record
    copies = write_evf(own), write_rawvf(own), replay_link(own).encode()
    files = await listed(tab, *copies, write_evf(another), write_rawvf(another))
    assert files.games_note.startswith("New games: 1 of 5.")
    await files.import_games()
    assert len(tab.browser.database.games) == 2
    again = await listed(tab, write_rawvf(another))
    assert (again.new_games, again.games_note[:18]) == ([], "New games: 0 of 1.")


def test_one_game_is_the_same_in_every_format():
    plays = Plays()
    added = [plays.add(finish(tracing_play(read(data).record))) for data in made_files().values()]
    assert sum(added) == 1


def test_insights_count_a_copy_once_and_look_in_subfolders(tmp_path, capsys):
    first, second = (Scripted(seed, level="beginner").play() for seed in range(2))
    (tmp_path / "old").mkdir()
    (tmp_path / "a.evf").write_bytes(write_evf(first))
    (tmp_path / "a.rawvf").write_bytes(write_rawvf(first))
    (tmp_path / "old/b.evf").write_bytes(write_evf(second))
    assert main(["insights", "--json", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2


@pytest.mark.parametrize(
    ("header", "saved_at", "expected"),
    [
        (NOW - 10**9, NOW - 5, NOW - 10**9),
        (0, NOW - 5, NOW - 5),
        (2 * NOW, NOW - 5, NOW - 5),
        (0, 2 * NOW, NOW),
        (0, 0, NOW),
    ],
)
def test_a_game_has_its_headers_date_and_none_is_in_the_future(header, saved_at, expected):
    data = write_evf(Scripted(1, level="beginner").play(), finished_at=header)
    (found,) = finish(listing_contents(data, saved_at, NOW))
    assert found.entry[0].finished_at == expected


@asynchronous
async def test_a_backup_brings_no_imported_copy_of_a_game_that_is_here():
    tab = Browser().tab()
    await tab.begin("#level=beginner&seed=5").win(400)
    exports = map(write_evf, (tab.session.game.record, Scripted(1, level="beginner").play()))
    copy, other = (await listed(Browser().tab(), *exports)).new_games
    assert await without_copies(tab.services, [copy, other]) == [other]


@asynchronous
async def test_a_restored_original_takes_the_place_of_its_imported_copy():
    old, new = Browser().tab(), Browser().tab()
    await old.begin("#level=beginner&seed=5").win(400)
    backups_of(old).back_up()
    exports = map(write_evf, (old.session.game.record, Scripted(1, level="beginner").play()))
    files = await listed(new, *exports)
    (copy, _), (other, _) = files.new_games
    await files.import_games()
    store, (original,) = TrainingStore(new.services.store), old.browser.database.games
    card = Card(("1?",), 1, "erred", NOW, game=copy.id)
    store.change(lambda _: Training(cards={card.name: card}, games=(copy.id,)))
    for _ in range(2):
        assert "added: 0. Already here: 1" in await restored(new, old.files["jsonl"])
        assert set(new.browser.database.games) == {original, other.id}
        assert store.read().cards[card.name].game == original
