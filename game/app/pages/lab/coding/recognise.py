"""Tells what a visitor's Python is an answer to, from the names that it defines."""

import re

_DEFINED = re.compile(r"^[^\S\n]*(?:def|class)\s+(\w+)", re.MULTILINE)
# A bot may have helpers with any of the other names, so it comes first.
_NAMES = {
    "bot": {"next_moves", "MinesweeperAI"},
    "reveal": {"update_board", "updateBoard"},
    "matrix": {"generate_matrix"},
    "flip": {"RandomFlip", "flip"},
    "reservoir": {"reservoir_sample"},
    "walk": {"markov_walk"},
    "choice": {"weighted_choice"},
}


def answered_by(source: str) -> list[str]:
    """Each exercise that the source answers, or "bot", the likeliest first."""
    defined = set(_DEFINED.findall(source))
    return [task for task, names in _NAMES.items() if names & defined]


def home_of(source: str, task: str) -> str:
    """`task`, unless the source has no word of it and answers another."""
    if _NAMES[task] & set(re.findall(r"\w+", source)):
        return task
    return next(iter(answered_by(source)), task)


def address_of(task: str) -> str:
    return "#page=lab&exhibit=" + (task if task == "bot" else f"exercise-{task}")
