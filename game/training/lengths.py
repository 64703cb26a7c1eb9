"""Roughly how long a day's work at a drill takes."""

from game.formats.links.drills import ROUND_DRILLS, SPRINTS

DAILY_PUZZLES = 10  # answers that make a day's work in a drill without end
SPRINT_MINUTES, ROUND_MINUTES, PUZZLE_MINUTES = 1, 2, 0.25


def drill_minutes(drill: str) -> float:
    """For one round, or for a day's puzzles."""
    if drill in ROUND_DRILLS:
        return SPRINT_MINUTES if drill in SPRINTS else ROUND_MINUTES
    return DAILY_PUZZLES * PUZZLE_MINUTES
