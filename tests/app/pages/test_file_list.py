import pytest

from game.app.pages.file_list import MAX_FILES, FileList, Source, pasted
from game.app.pages.lab.coding.starters import STUBS
from game.app.pages.progress.backups import Backups
from game.board.sketch import UNCOUNTED
from game.formats.backup import reading_backup
from game.formats.files.replays.export import write_evf
from game.formats.links.link import write_link
from game.jobs import finish
from game.results.daily import daily_board
from game.text import InputError
from tests.support.clock import asynchronous, run, settled
from tests.support.golden import FIXTURES
from tests.support.habits import Scripted
from tests.support.pages import Browser, controller


def file(path):
    async def read():
        return (FIXTURES / path).read_bytes()

    return Source(path, (FIXTURES / path).stat().st_size, read)


def items(*sources):
    async def read():
        tab, finished = Browser().tab(), []
        files = controller(FileList, tab)
        files.read(sources, lambda: finished.append(True))
        await settled()
        assert (finished, tab.problems) == ([True], [])
        return files.items

    return run(read())


def test_each_reading_of_an_unclear_text_is_offered_with_its_picture():
    found = items(file("pasted/04-spaces-for-zero.txt"))
    assert [(item.unclear, item.words.split(" · ")[1]) for item in found] == [
        (True, "3 rows, 3 columns, 1 mine"),
        (True, "4 rows, 5 columns, 1 mine"),
    ]
    assert [[s.text for s in item.picture.shapes if s.text] for item in found] == [["1"] * 8] * 2


def test_a_position_with_no_count_opens_with_one_that_fits_or_with_none():
    (item,) = items(file("pasted/17-codewars-position.txt"))
    for typed in ("x", "13"):
        with pytest.raises(InputError) as refusal:
            item.visit("analyse", typed)
        assert refusal.value.field == "mines"
    assert item.visit("analyse", " 3").link.sketch.mines == 3
    assert item.visit("analyse", "").link.sketch.mines == UNCOUNTED


def test_each_file_offers_what_it_can_do_and_a_bad_one_stops_no_other():
    sources = map(
        file, ["backup-v1.jsonl", "pasted/09-uva-cut-short.txt", "pasted/14-two-games.evfs"]
    )
    found = items(*sources, pasted("https://example.org/#level=expert"))
    game = ["replay", "race", "play", "edit"]
    assert [item.choices for item in found] == [["restore"], [], game, game, ["follow"]]
    assert found[0].visit("restore").handed.backup == (FIXTURES / "backup-v1.jsonl").read_bytes()
    assert found[-1].visit("follow").link.board.rules.level == "expert"


def test_a_pasted_link_keeps_its_rules():
    (item,) = items(pasted("https://example.org/#level=beginner&noguess=hard&seed=2&start=4,4"))
    assert item.visit("play").link.board.rules.no_guess == "hard"


@pytest.mark.parametrize(
    ("count", "size", "read"), [(MAX_FILES + 2, 1, MAX_FILES), (9, 30_000_000, 6)]
)
@asynchronous
async def test_past_a_limit_the_newest_files_are_read(count, size, read):
    files = controller(FileList, Browser().tab())
    code = pasted("def flip(): pass").read
    files.read([Source(str(n), size, code, saved_at=n) for n in range(count)], lambda: None)
    await settled()
    assert [int(item.name) for item in files.items] == list(range(count - read, count))
    assert f"newest are read: {read:,} of {count:,}." in files.note


@pytest.mark.parametrize(
    ("source", "exhibit"),
    [
        *((source, f"exercise-{name}") for name, source in STUBS.items()),
        ("class Solution:\n\xa0\xa0def updateBoard(self, board, click): ...", "exercise-reveal"),
        ("def flip(): ...\nclass MinesweeperAI: ...", "bot"),
    ],
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_python_leads_to_the_page_that_it_answers(source, exhibit, line_end):
    (item,) = items(pasted(source.replace("\n", line_end)))
    link, _, handed = item.visit(*item.choices)
    assert (link.page, link.exhibit, handed.code) == ("lab", exhibit, source)


@asynchronous
async def test_a_daily_whose_mines_were_previewed_is_no_first_try():
    tab, (rules, start) = Browser().tab(), daily_board("2026-12-25")
    files = controller(FileList, tab)
    files.read([pasted(write_link(rules, None, start))], lambda: None)
    await settled()
    files.note_shown(files.items[0])
    assert (await tab.begin("#daily=2026-12-25").win()).known


@asynchronous
async def test_imported_games_are_added_once_set_no_record_and_go_into_backups():
    tab = Browser().tab()
    files = controller(FileList, tab)
    files.read([file("pasted/14-two-games.evfs")] * 2, lambda: None)
    await settled()
    await files.import_games()
    games = [summary for summary, _ in tab.browser.database.games.values()]
    assert games and len(games) <= 2 and tab.visited == ["#page=insights"]
    assert {(game.kind, game.ranked) for game in games} == {("imported", False)}
    Backups(tab.services, lambda: None, lambda _: None).back_up()
    await settled()
    assert [game for game, _ in finish(reading_backup(tab.files["jsonl"])).entries] == games


@asynchronous
async def test_the_games_of_one_file_keep_their_order_in_the_history():
    games = [write_evf(Scripted(seed, level="beginner").play()) for seed in range(6)]
    data = bytes(3) + b"".join(b"g\0" + len(game).to_bytes(4) + game for game in games)

    async def read():
        return data

    tab = Browser().tab()
    files = controller(FileList, tab)
    files.read([Source("six.evfs", len(data), read)], lambda: None)
    await settled()
    await files.import_games()
    assert await tab.browser.database.newest(9) == [game for game, _ in reversed(files.new_games)]
    assert len(files.games) == 6
