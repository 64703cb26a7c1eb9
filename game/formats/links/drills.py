"""The names by which links ask for a drill or a lesson."""

from game.solve.patterns.skills import PATTERNS, REDUCED, SKILLS

BASICS = "basics"
LESSONS = (*SKILLS[:4], REDUCED, *SKILLS[4:])
REDUCED_DRILLS = {f"{REDUCED}-{pattern}": pattern for pattern in PATTERNS}
SPRINT, CHORDS, CLICKS = "sprint", "chords", "clicks"
SPRINT_READING, SPRINT_CLICKING, SPRINT_JUMPS = "sprint-reading", "sprint-clicking", "sprint-jumps"
SPRINTS = (SPRINT, SPRINT_READING, SPRINT_CLICKING, SPRINT_JUMPS)
ROUND_DRILLS = (*SPRINTS, CHORDS, CLICKS)
MIXED, ANY_PATTERN, SAFE_OR_NOT, DUE, RUSH = "mixed", "patterns", "safe", "due", "rush"
DRILLS = (*LESSONS, *REDUCED_DRILLS, *ROUND_DRILLS, MIXED, ANY_PATTERN, SAFE_OR_NOT, DUE, RUSH)


def drill_of(skill: str, reduced: bool) -> str:
    """The name of the drill for a skill, in its reduced form if that is meant."""
    return f"{REDUCED}-{skill}" if reduced else skill
