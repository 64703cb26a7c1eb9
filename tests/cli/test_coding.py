"""`check` and `arena`, with real child processes."""

import json
import sys

import pytest

from game.cli.coding import play_games
from game.cli.main import main
from game.play.rules import Rules
from tests.coding.answers import RESERVOIR, USUAL_REVEAL, WRONG, changed
from tests.coding.bots import SOUND, UNSOUND_BOTS
from tests.coding.test_referee import CS50, RANDOM


@pytest.fixture
def run(tmp_path, capfd):
    def run(command, source, *options, encoding="utf-8"):
        (path := tmp_path / "my code.py").write_text(source, encoding)
        return main([*command.split(), str(path), *options]), *capfd.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_code_runs_however_it_was_saved(run, encoding):
    status, out, _ = run("arena", "# café" + RANDOM, "--games", "1", "--json", encoding=encoding)
    assert (status, json.loads(out)["failed"]) == (0, 0)


def test_code_finds_a_data_file_beside_it(run, tmp_path):
    (tmp_path / "data.txt").write_text("from the file")
    reading = "from pathlib import Path\nprint(Path(__file__).with_name('data.txt').read_text())\n"
    status, _, errors = run("check reveal", reading + USUAL_REVEAL)
    assert (status, errors) == (0, "from the file\n")


def test_strict_fails_the_next_level_and_draws_it_side_by_side(run):
    status, out, _ = run("check --strict reveal", USUAL_REVEAL)
    assert status == 1
    assert ["X", "[E]", "X", "[1]", "X", "[B]"] in map(str.split, out.splitlines())


def test_the_next_level_is_offered_with_a_pass(run):
    status, out, _ = run("check reservoir", changed(RESERVOIR, "kept = []", "kept = []; 1 / k"))
    assert (status, out.startswith("Right.")) == (0, True)
    assert "Now try: a sample of no items." in out


def test_an_unsound_bot_is_counted_and_shown_its_smallest_board(run):
    source = UNSOUND_BOTS["cs50.safes"]
    _, out, err = run("arena", source, "--level", "cs50", "--games", "6", "--json")
    assert json.loads(out)["unsound"] > json.loads(out)["failed"] == 0
    assert "#rows=8&cols=8&mines=8" in err
    assert "ai = MinesweeperAI(1, 2)" in err


def test_a_sound_bot_has_no_unsound_or_failed_game(run):
    _, out, err = run("arena", SOUND, "--level", "cs50", "--games", "3", "--json")
    assert (json.loads(out)["unsound"], json.loads(out)["failed"], err) == (0, 0, "")


def test_bias_is_charted(run):
    _, out, _ = run("check reservoir", WRONG["off by one"][1])
    assert "100.00%, should be 50.00%" in out


def test_an_endless_loop_that_prints_is_stopped_with_its_case(run):
    status, out, err = run("check choice", "def weighted_choice(w):\n while True: print('x')")
    assert status == 1
    assert "endless loop" in out
    assert "weighted_choice([1])" in out
    assert err.count("printed too much") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_runaway_memory_is_named(run):
    _, out, _ = run("check choice", "held = [bytes(2 * 10**8) for _ in range(20)]")
    assert "out of memory" in out


@pytest.mark.parametrize(
    ("source", "reason"),
    [("#" * 100_001, "100,000"), ("GIF89a\1\0\1\0", "text")],
    ids=["large", "binary"],
)
def test_a_file_that_is_no_code_is_refused(run, source, reason):
    status, _, err = run("arena", source)
    assert (status, reason in err) == (1, True)


def test_printing_does_not_spoil_the_json(run):
    status, out, _ = run("arena", "import os; os.write(1, b'{')" + CS50, "--games", "9", "--json")
    figures = json.loads(out)
    assert (status, figures["games"], figures["failed"]) == (0, 9, 0)


def test_a_bot_that_dies_fails_only_that_game(run):
    source = RANDOM.replace(
        "    cells =", "    position[0][0] == '0' and __import__('os')._exit(1)\n    cells ="
    )
    _, out, err = run("arena", source, "--games", "12", "--json")
    assert 0 < json.loads(out)["failed"] < 12
    assert err.count("has died") == 1


def test_a_bot_that_never_plays_is_given_up(run):
    source = "import os\ndef next_moves(p, m): os._exit(1)"
    _, out, err = run("arena", source, "--games", "100000", "--json")
    assert json.loads(out)["failed"] == json.loads(out)["games"] == 100_000
    assert "were not played" in err


def test_a_syntax_error_is_said_once(run):
    status, out, err = run("arena", "def next_moves(:")
    assert (status, out, err.count("not valid Python")) == (1, "", 1)


def test_the_result_does_not_depend_on_the_cores(tmp_path):
    (path := tmp_path / "bot.py").write_text(RANDOM)
    scores = [
        vars(play_games(path, Rules(5, 5, 3), range(60), judging=True, cores=cores))
        for cores in (1, 3)
    ]
    assert scores[0] == scores[1]
    assert 0 < scores[0]["won"] < 60


def test_the_built_in_player_needs_no_file(capfd):
    assert main(["arena", "builtin", "--games", "20", "--first", "classic", "--seed", "-5"]) == 0
    assert "of 20" in capfd.readouterr().out
