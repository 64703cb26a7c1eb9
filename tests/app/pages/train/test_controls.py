"""The first lesson, played through the events that the game's own input feeds."""

import pytest

from game.app.pages.train.controls import ExerciseControls
from game.app.pages.train.first_lesson import STEPS, FirstLesson
from game.app.storage.training_store import TrainingStore
from game.play.record import Kind, centre_of
from tests.support.pages import Browser

CLICK = Kind.LEFT_DOWN, Kind.LEFT_UP
WAYS = {"open": CLICK, "flag": (Kind.RIGHT_DOWN, Kind.RIGHT_UP)}
CHORDS = {
    "a click": CLICK,
    "both buttons": (Kind.LEFT_DOWN, Kind.RIGHT_DOWN, Kind.LEFT_UP, Kind.RIGHT_UP),
    "the middle button": (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP),
    "Shift": (Kind.SHIFT_LEFT_DOWN, Kind.LEFT_UP),
    "a tap or a key": (Kind.CHORD,),
}


@pytest.fixture
def controls():
    services = Browser().tab().services
    controls = ExerciseControls(services.session.preferences, "mouse")
    controls.exercise = FirstLesson(TrainingStore(services.store), lambda: None, controls.how)
    return controls


def feed(controls, kinds, cell):
    for kind in kinds:
        controls.feed(kind, *centre_of(cell))


@pytest.mark.parametrize("chord", CHORDS)
def test_every_way_to_chord_in_a_game_chords_in_a_lesson(controls, chord):
    for step in STEPS:
        feed(controls, WAYS.get(step.action, CHORDS[chord]), step.target)
    assert (controls.exercise.screen.status, controls.buttons) == ("5 of 5", 0)


def test_what_opens_nothing_in_a_game_is_no_answer(controls):
    before, target = controls.exercise.screen, STEPS[0].target
    feed(controls, CHORDS["both buttons"], target)
    feed(controls, (Kind.LEFT_DOWN, Kind.LET_GO, Kind.LEFT_UP), target)
    feed(controls, [Kind.LEFT_DOWN], target)
    feed(controls, [Kind.LEFT_UP], (-1, -1))
    assert (controls.exercise.screen, controls.buttons) == (before, 0)
