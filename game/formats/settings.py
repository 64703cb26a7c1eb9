"""A player's settings, and their stored form."""

from collections.abc import Container
from typing import Any, NamedTuple

from game.board.limits import MAX_STUDIED_CELLS
from game.formats.bindings import DEFAULT_KEYS, Bindings, read_bindings
from game.formats.stored import read_document, typed, write_json
from game.play.rules import (
    FIRST_CLICKS,
    GRADES,
    GUESS_RULES,
    LEVELS,
    Rules,
    checked_choice,
    checked_size,
    checked_stickiness,
)

VERSION = 1
THEMES = ("system", "light", "dark", "classic", "contrast")
CELL_SIZES = range(16, 65)
HOLD_TIMES = range(150, 1001)


class Settings(NamedTuple):
    size: tuple[int, int, int] = LEVELS["beginner"]  # the last one chosen
    first_click: str = "opening"
    left_chord: bool = True
    question_marks: bool = False
    theme: str = "system"
    terrain: bool = False
    stickiness: int = 80
    no_guess: bool = False
    grade: str = "medium"
    language: str = ""  # a tag; if it is empty or unknown, the browser's choice is followed
    cell_size: int = 0  # pixels; 0 fits the board to the screen
    hold_time: int = 300  # milliseconds
    vibrate: bool = True
    keys_follow_mouse: bool = True
    keys: Bindings = DEFAULT_KEYS
    motion: bool = True
    sound: bool = False
    dim_finished: bool = False
    tap_to_flag: bool = False
    guesses: str = ""  # one of GUESS_RULES, or none
    offered_fair: bool = False  # That offer is made only once.
    pace_bar: bool = False
    coach_level: str = ""  # If either is empty, the coach chooses from the games.
    coach_goal: str = ""

    def following(self, rules: Rules) -> dict[str, Any]:
        """The changes that make the next game the same kind as these rules."""
        return {
            "terrain": rules.terrain is not None,
            "stickiness": self.stickiness if rules.terrain is None else rules.terrain,
            "no_guess": rules.no_guess is not None,
            "grade": rules.no_guess or self.grade,
            "guesses": rules.guesses or "",
        }

    def rules(self, size: tuple[int, int, int]) -> Rules:
        """The rules of the next game."""
        if self.no_guess:
            return Rules(*size, no_guess=self.grade)
        if self.guesses and not self.terrain and size[0] * size[1] <= MAX_STUDIED_CELLS:
            return Rules(*size, first_click=self.first_click, guesses=self.guesses)
        terrain = self.stickiness if self.terrain else None
        return Rules(*size, first_click=self.first_click, terrain=terrain)


def write_settings(settings: Settings) -> str:
    return write_json({"version": VERSION, **settings._asdict()})


def read_settings(text: str) -> Settings:
    """A setting that is absent takes its default; one that is damaged is a ValueError."""
    default = Settings()
    fields = default._asdict() | {"size": list(default.size)} | read_document(text, VERSION)
    rows, cols, mines = typed(fields["size"], list)
    return Settings(
        size=checked_size(rows, cols, mines),
        first_click=checked_choice("first click", fields["first_click"], FIRST_CLICKS),
        left_chord=typed(fields["left_chord"], bool),
        question_marks=typed(fields["question_marks"], bool),
        theme=checked_choice("theme", fields["theme"], THEMES),
        terrain=typed(fields["terrain"], bool),
        stickiness=checked_stickiness(fields["stickiness"]),
        no_guess=typed(fields["no_guess"], bool),
        grade=checked_choice("grade", fields["grade"], GRADES),
        language=typed(fields["language"], str),
        cell_size=_one_of(fields["cell_size"], [0, *CELL_SIZES]),
        hold_time=_one_of(fields["hold_time"], HOLD_TIMES),
        vibrate=typed(fields["vibrate"], bool),
        keys_follow_mouse=typed(fields["keys_follow_mouse"], bool),
        keys=read_bindings(typed(fields["keys"], dict)),
        motion=typed(fields["motion"], bool),
        sound=typed(fields["sound"], bool),
        dim_finished=typed(fields["dim_finished"], bool),
        tap_to_flag=typed(fields["tap_to_flag"], bool),
        guesses=checked_choice("guesses", fields["guesses"], ("", *GUESS_RULES)),
        offered_fair=typed(fields["offered_fair"], bool),
        pace_bar=typed(fields["pace_bar"], bool),
        coach_level=typed(fields["coach_level"], str),
        coach_goal=_goal(fields["coach_goal"]),
    )


def _goal(value: object) -> str:
    if (goal := typed(value, str)) not in ("", "speed", "wins"):
        raise ValueError(f"{goal} is not a goal")
    return goal


def _one_of(value: object, allowed: Container[int]) -> int:
    if (number := typed(value, int)) not in allowed:
        raise ValueError(f"{number} is out of range")
    return number
