"""Every piece of advice leads to a drill for that very thing."""

import pytest

from game.app.pages.train.titles import drill_title
from game.coach import advice
from game.coach.advice import advice_on, advice_on_fewer
from game.coach.remedies import remedy
from game.coach.topics import PARTS
from game.formats.links.drills import DRILLS
from game.formats.links.link import read_link
from game.solve.patterns.skills import SKILLS
from game.text import Words

WHY = Words("Patterns")
CAUSES = {
    "needless": "safe",
    "opening": "safe",
    "blunder": "single",
    "wrong-flag": "chords",
    "slip": "sprint-jumps",
    "best-guess": "guess",
}
DRILL_FOR = {
    "clicking": "sprint-clicking",
    "travel": "sprint-jumps",
    "reading": "sprint-reading",
    "finding": "sprint-jumps",
    "searching": "sprint-jumps",
    "patterns": "patterns",
    "guessing": "guess",
    "wasted-clicks": "chords",
    "unused-flags": "clicks",
    **CAUSES,
    **{skill: skill for skill in SKILLS},
}


@pytest.mark.parametrize("topic", sorted({*advice._TITLES, *PARTS, *DRILL_FOR}))
def test_every_topic_links_to_its_own_drill(topic):
    link = read_link(f"#page=practice&drill={advice_on(topic, WHY).drill}")
    assert link.drill == DRILL_FOR[topic]


@pytest.mark.parametrize("skill", [None, "single", "1-2"])
@pytest.mark.parametrize("cause", CAUSES)
def test_a_cause_of_losses_keeps_its_drill_unless_it_is_a_blunder_in_a_pattern(cause, skill):
    expected = "1-2" if (cause, skill) == ("blunder", "1-2") else CAUSES[cause]
    assert remedy(cause, WHY, skill).drill == expected


def test_too_many_moves_of_a_kind_are_not_met_with_a_drill_in_making_them_faster():
    drills = {part: found.drill for part in PARTS if (found := advice_on_fewer(part, WHY))}
    assert set(drills.values()) <= set(DRILLS)
    assert (drills["clicking"], drills["guessing"]) == ("clicks", "safe")


def test_every_drill_has_a_title_of_its_own():
    assert len(set(map(drill_title, DRILLS))) == len(DRILLS)
