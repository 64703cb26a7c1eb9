"""The picture follows the lit line: each change shows just after the line that makes it."""

from itertools import pairwise

import pytest

from game.lab.listing import SHOWN
from game.lab.reveal import SAMPLE_CLICK, Race, sample_board
from game.lab.trace import Tracer
from tests.lab.test_teaching import FIELDS, MODELS, lines_of

CLICK = dict(zip(("click_row", "click_col"), map(str, SAMPLE_CLICK), strict=True))


def model_of(name):
    return (MODELS | {"reveal": Race})[name](
        FIELDS | CLICK | {"board": sample_board("1"), "seed": "4"}
    )


def steps_of(name, most=30):
    """For each step: the scene before it, its moments, and the scene after it."""
    model, tracer = model_of(name), Tracer(SHOWN[name])
    for _ in range(most):
        if not model.finished:
            before = model.scene({})
            model.traced_step(tracer)
            yield before, tracer.moments, model.scene({})


RESULTS = {
    "generate": lambda scene: scene.mines,
    "reveal": lambda scene: (scene["bfs"].rows, scene["bfs"].waiting, scene["dfs"]),
    "flip": lambda scene: (scene.dealt, scene.swaps),
    "reservoir": lambda scene: (scene.kept, scene.seen),
    "markov": lambda scene: scene.trail,
    "odds": lambda scene: (scene.proven, scene.letters, scene.chances, scene.notes),
    "no-guess": lambda scene: (scene.states, str(scene.note), scene.discarded),
}


@pytest.mark.parametrize("name", SHOWN)
def test_a_steps_first_line_shows_none_of_its_result_and_its_last_shows_all(name):
    result, plain = RESULTS[name], model_of(name)
    for before, moments, after in steps_of(name):
        assert result(moments[0].scene) == result(before) != result(after)
        plain.step()
        assert result(moments[-1].scene) == result(after) == result(plain.scene({}))


@pytest.mark.parametrize(
    ("name", "part", "causes"),
    [
        ("generate", lambda s: s.shuffle.chosen, ["taken = "]),
        ("flip", lambda s: s.slot, ["return divmod("]),
        ("flip", lambda s: s.swaps, ["self._displaced[slot] = ", "last_entry = "]),
        ("reveal", lambda s: s["bfs"].rows, ["board[row][col] = "]),
        ("reveal", lambda s: s["bfs"].waiting, ["blanks.append(", "for cell in block(next_"]),
        ("reservoir", lambda s: s.seen, ["self.seen += 1"]),
        ("reservoir", lambda s: s.kept, ["self.kept.append(", "self.kept[slot] = "]),
        ("markov", lambda s: s.point, ["return bisect_right("]),
        ("markov", lambda s: s.trail, ["yield self.states[index]"]),
        ("odds", lambda s: s.proven, ["mines |= ", "safe |= "]),
    ],
)
def test_a_part_of_the_picture_changes_only_by_the_lines_that_change_it(name, part, causes):
    lines = lines_of(name)
    changed_by = {
        lines[ran[:2]]
        for _, moments, _ in steps_of(name)
        for ran, then in pairwise(moments)
        if part(ran.scene) != part(then.scene)
    }
    assert changed_by
    assert [line for line in changed_by if not line.startswith(tuple(causes))] == []


def test_logic_flags_and_opens_at_the_lines_that_prove_it():
    lines = lines_of("no-guess")
    changed_by = {
        lines[ran[:2]]
        for _, moments, _ in steps_of("no-guess")
        for ran, then in pairwise(moments)
        if ran.scene.states != then.scene.states
    }
    assert {"unfound ^= found", "safe ^= opened"} <= changed_by


def test_the_array_shows_one_entry_for_each_slot_at_every_line():
    for _, moments, _ in steps_of("flip"):
        assert {len(moment.scene.array) for moment in moments} == {30}
        assert sorted(index for index, _ in moments[-1].scene.array) == list(range(30))
