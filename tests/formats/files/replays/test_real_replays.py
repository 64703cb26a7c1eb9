"""Real players' replays must give the figures that the ranking sites give."""

import json

from game.formats.replay import read_replay, write_replay
from game.jobs import finish
from game.play.game import Game
from game.results.metrics import measure
from game.results.zini import counting_zini
from tests.support.replay_files import READERS, recognised_as

OUTCOMES = {"won": "won", "lost": "lost", "playing": "unfinished"}


def samples(corpus):
    expected = json.loads((corpus / "formats/expected.json").read_text("utf-8"))["files"]
    replays = {name: facts for name, facts in expected.items() if facts["format"] in READERS}
    assert {facts["format"] for facts in replays.values()} == set(READERS)
    for name, facts in replays.items():
        yield name, (corpus / "formats/files" / name).read_bytes(), facts


def facts_of(opened):
    game, layout = Game(opened.record), opened.layout
    figures, clicks = measure(game), game.clicks
    return {
        "format": opened.format,
        "player": opened.player,
        "rows": layout.rows,
        "cols": layout.cols,
        "mines": layout.mine_count,
        "mine_positions": [list(mine) for mine in layout.mines()],
        "question_marks": opened.record.question_marks,
        "outcome": OUTCOMES[game.status],
        "3bv": figures.bbbv,
        "solved_3bv": figures.solved_bbbv,
        "openings": figures.openings,
        "islands": figures.islands,
        "zini": finish(counting_zini(layout)),
        "time_ms": figures.time,
        "flags": len(game.field.flags),
        "left": figures.left,
        "right": figures.right,
        "double": figures.double,
        "effective": figures.effective,
        "left_effective": clicks.left_effective,
        "right_effective": clicks.right_effective(layout),
        "double_effective": clicks.double_effective,
    }


def test_real_replays_end_with_their_published_figures(corpus):
    for name, data, facts in samples(corpus):
        assert recognised_as(data) == facts["format"], name
        opened = finish(READERS[facts["format"]](data))
        found = facts_of(opened)
        assert found == {key: facts.get(key, found[key]) for key in found}, name
        if facts["mines"]:  # The game's own formats hold only boards that could be dealt.
            assert read_replay(write_replay(opened.record)).events == opened.record.events, name
