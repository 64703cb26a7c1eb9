import json

from playwright.sync_api import expect

from game.formats.files.replays.export import write_rawvf
from game.formats.links.link import replay_link
from game.jobs import finish
from game.play.game import Game
from tests.support.files import opening_file
from tests.support.games import act, game_on, picture
from tests.support.golden import FIXTURES
from tests.support.replays import wandering_record
from tests.support.web.player import link_to

ROWS = ("*..*.", ".....", "..*..")
SEND = """([kind, files, text]) => {
    const data = new DataTransfer();
    for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
    if (text) data.setData("text/plain", text);
    const options = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
    document.body.dispatchEvent(new (kind == "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def send(page, kind, files=None, text=""):
    page.evaluate(SEND, [kind, [[name, list(data)] for name, data in (files or {}).items()], text])


def downloaded(player, menu, item):
    with player.page.expect_download() as download:
        player.from_menu(menu, item)
    return finish(opening_file(download.value.path().read_bytes()))


def replay_by(name):
    game = game_on(*ROWS)
    for cell in [(2, 0), (0, 1), (0, 0)]:
        act(game, "lc lr", cell)
    lines = write_rawvf(game.record).split(b"\n")
    return b"\n".join(b"Player: " + name if line.startswith(b"Player:") else line for line in lines)


def test_dropped_files_are_listed_reviewed_and_never_touch_the_game_or_the_history(player):
    page = player.visit(link_to(*ROWS)).page
    player.click(1, 0)
    files = {
        "gbk.txt": replay_by("扫雷".encode("gbk")),
        "cut.rawvf": replay_by(b"")[:110],
        "latin.avf": replay_by("Zoë €".encode("cp1252")),
        "<b>.bin": replay_by("<i>踩地雷</i>".encode()),
        "empty": b"",
    }
    send(page, "drop", files)
    items = page.locator("#file-list li")
    expect(items).to_contain_text(["扫雷", "RAWVF, line", "Zoë €", "<i>踩地雷</i>", "is empty"])
    expect(page.locator("#file-list [role=alert]")).to_have_count(2)
    items.nth(3).locator("[value=replay]").click()
    expect(page.locator("#replay-player")).to_have_text("Played by <i>踩地雷</i>")
    expect(page.locator("#replay-moments")).to_contain_text("Blunder")
    for form in ("evf", "rawvf"):
        exported = downloaded(player, "replay", f"[value={form}]")
        assert (exported.format, picture(Game(exported.record))[0]) == (form, "X1#*#")
    assert downloaded(player, "replay", "[value=mbf]").layout.mine_count == 3
    page.click("#replay-back")
    player.from_menu("replay", "#replay-analyse")
    expect(page.locator("#analyse-board [data-odds='100']").first).to_be_visible()
    player.follow("#page=history")
    expect(page.locator("#game-count")).to_contain_text("No games yet")
    page.click("#pages [data-name=play]")
    assert player.sees() == ["#####", "1####", "#####"]

    send(page, "paste", text="hello")
    expect(player.alert).to_contain_text("not a replay, board or position")
    player.click(0, 0)
    page.click("#undo")
    player.click(0, 3)
    page.click("#review")
    player.from_menu("replay", "[value=evf]")
    expect(player.alert).to_contain_text("undone, retried or played on")


def test_real_files_open_in_the_built_site(player, corpus):
    facts = json.loads((corpus / "formats/expected.json").read_text("utf-8"))["files"]
    named = {name: fact for name, fact in facts.items() if fact.get("player")}
    page = player.visit("#page=analyse").page
    page.click("#analyse-open")
    page.set_input_files("#file-input", [corpus / "formats/files" / name for name in named])
    expect(page.locator("#file-list li")).to_have_count(len(named))
    shown = [text.rpartition(" · ")[2] for text in page.locator("#file-list p").all_inner_texts()]
    assert shown == [fact["player"] for fact in named.values()]
    page.locator("#file-list li", has_text="expert-01.avf").locator("[value=replay]").click()
    expect(page.locator("#replay-figures [value=bbbv] b")).to_have_text(
        str(facts["expert-01.avf"]["3bv"])
    )


def test_a_position_is_set_up_explained_and_linked_and_a_layout_is_edited_and_played(player):
    page = player.visit().page
    send(page, "paste", text="4x2x1\r\nHHHH\r\n1HHH\r\n")
    page.click("#file-list [value=analyse]")
    board, words = page.locator("#analyse-board"), page.locator("#analyse-words")

    def cell(row, col):
        return board.locator(f"[data-row='{row}'][data-col='{col}']")

    expect(cell(0, 0)).to_have_attribute("data-odds", "33")
    page.click("#analyse-next")
    expect(page.locator("#analyse-text")).to_contain_text("Count the mines")
    page.check("#analyse-tools [value='3']")
    cell(1, 1).click()
    expect(words).to_contain_text("impossible: the numbers do not fit")
    page.keyboard.press("5")
    expect(words).to_contain_text("cannot all be right")
    expect(board.locator("[data-hint=conflict]")).not_to_have_count(0)
    for key in ("Control+z", "1", "ArrowRight", "f"):
        page.keyboard.press(key)
    expect(cell(1, 2)).to_have_attribute("data-wrong", "")
    player.reload()
    expect(cell(1, 1)).to_have_attribute("data-state", "1")
    assert downloaded(player, "analyse", "#analyse-save").sketch == (("????", "11??"), 1, {(1, 2)})

    send(page, "paste", text="*..\n...")
    page.click("#file-list [value=edit]")
    cell(1, 2).click()
    expect(cell(0, 1)).to_have_attribute("data-state", "2")
    player.reload()
    page.click("#analyse-play")
    expect(player.board).to_be_visible()
    player.click(0, 1)
    assert player.sees() == ["#2#", "###"]
    player.follow("#page=analyse")
    page.click("#analyse-game")
    expect(cell(0, 0)).to_have_attribute("data-odds", "40")
    assert player.saved_game().help_used


def test_a_pasted_position_is_drawn_and_asks_for_its_mines(player):
    page = player.visit().page
    send(page, "paste", text="? ? ?\n1 1 ?")
    expect(page.locator("#file-list .board-picture text")).to_have_text(["1", "1"])
    page.keyboard.type("9\n")
    expect(page.locator("#file-list [role=alert]")).to_contain_text("0 to 4 mines")
    page.fill("#file-list [name=mines]", "2")
    page.keyboard.press("Enter")
    expect(page.locator("#analyse-mines")).to_have_value("2")


def test_a_dropped_backup_offers_to_restore_itself(player):
    page = player.visit().page
    send(page, "drop", {"backup.jsonl": (FIXTURES / "backup-v1.jsonl").read_bytes()})
    page.click("#file-list [value=restore]")
    expect(page.locator("#data-note")).to_contain_text("Already here: 0")
    expect(page.locator("[data-game-id]").first).to_be_visible()


def test_the_built_site_has_every_codec_that_a_text_file_may_need(player):
    forms = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
    send(player.visit().page, "drop", {form: "*.".encode(form) for form in forms})
    expect(player.page.locator("#file-list [value=play]")).to_have_count(len(forms))


def test_a_game_that_cannot_be_raced_says_why_in_the_dialog(player):
    game = game_on(*ROWS)
    act(game, "lc lr", (0, 0))
    page = player.visit().page
    send(page, "drop", dict.fromkeys(("a.rawvf", "b.rawvf"), write_rawvf(game.record)))
    page.locator("#file-list [value=race]").last.click()
    expect(page.locator("#file-list .problem")).to_be_visible()


def test_pasted_code_opens_its_exercise_where_a_dropped_replay_is_still_a_replay(player):
    page = player.visit().page
    send(page, "paste", text="def updateBoard(): pass")
    expect(page.locator(".cm-content")).to_have_text("def updateBoard(): pass")
    on_editor = SEND.replace("document.body", 'document.querySelector("#editor")')
    page.evaluate(on_editor, ["drop", [["code.txt", list(b"mine = 1")]], ""])
    expect(page.locator(".cm-content")).to_have_text("mine = 1")
    page.evaluate(on_editor, ["drop", [["game.txt", list(replay_by(b"Ann"))]], ""])
    expect(page.locator("#replay-player")).to_contain_text("Ann")
    player.follow("#page=lab&exhibit=exercise")
    expect(page.locator(".cm-content")).to_have_text("mine = 1")


def test_a_chosen_folder_is_read_with_its_subfolders_but_no_hidden_file(player, tmp_path):
    (tmp_path / "expert").mkdir()
    (tmp_path / "expert/game.rawvf").write_bytes(replay_by(b"Ann"))
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    page = player.visit().page
    page.click("#ways [href*=insights]")
    with page.expect_file_chooser() as chooser:
        page.click("#insights-folder")
    chooser.value.set_files(tmp_path)
    expect(page.locator("#import-games")).to_contain_text("Add 1 game")
    expect(page.locator("#file-list b")).to_have_text(["game.rawvf"])


def test_a_long_replay_link_is_offered_as_a_file_that_opens_again(player):
    record = wandering_record(1500, level="beginner")
    page = player.visit(replay_link(record)).page
    player.from_menu("replay", "#replay-link")
    with page.expect_download() as download:
        page.click("#long-link-file")
    assert finish(opening_file(download.value.path().read_bytes())).record.events == record.events
