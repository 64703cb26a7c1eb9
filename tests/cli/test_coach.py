import json

import pytest

from game.cli.main import main
from game.formats.files.replays.export import write_rawvf
from game.solve.patterns.skills import SKILLS
from tests.support.habits import Scripted


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replays")
    for seed in range(8):
        record = Scripted(seed, "dead-chords", level="intermediate").play()
        (folder / f"{seed}.rawvf").write_bytes(write_rawvf(record))
    (folder / "3 bad.txt").write_text("⬜1\n⬛1", "utf-8")  # a position with two readings
    return folder


def test_review_gives_every_move_and_reports_a_bad_file_without_stopping(folder, capsys):
    assert main(["review", "--json", str(folder)]) == 1
    out, errors = capsys.readouterr()
    assert errors.count("\n") == 1 and "3 bad.txt: this is a board" in errors
    reviews = list(map(json.loads, out.splitlines()))
    assert len(reviews) == 8
    for review in reviews:
        assert review["spent_ms"].keys() == {*SKILLS, "searching", "wasted-clicks"}
        assert sum(review["spent_ms"].values()) == review["time_ms"]
        wasted = sum(move["pause_ms"] for move in review["moves"] if move["wasted"])
        assert wasted == review["spent_ms"]["wasted-clicks"]


def test_insights_say_the_same_to_programs_and_to_people(folder, capsys):
    main(["insights", "--json", str(folder)])
    found = json.loads(capsys.readouterr().out)
    assert (found["games"], found["leaks"][0]["name"]) == (8, "wasted-clicks")
    assert found["losses"].keys() == {"luck", "needless", "blunder"}
    main(["insights", str(folder)])
    assert capsys.readouterr().out.startswith("Stop chording on numbers that lack their flags")


def test_real_replays_are_reviewed_to_their_last_millisecond(corpus, capsys):
    facts = json.loads((corpus / "formats/expected.json").read_text("utf-8"))["files"]
    names = [name for name, fact in facts.items() if "time_ms" in fact]
    assert main(["review", "--json", *(str(corpus / "formats/files" / n) for n in names)]) == 0
    for name, line in zip(names, capsys.readouterr().out.splitlines(), strict=True):
        review = json.loads(line)
        assert sum(review["spent_ms"].values()) == review["time_ms"], name
        assert review["won"] == facts[name]["won"], name


def test_a_board_is_no_replay_either(tmp_path, capsys):
    (path := tmp_path / "board.txt").write_text("*.")
    assert main(["review", str(path)]) == 1
    assert "this is a board" in capsys.readouterr().err
