"""Every job that the page can ask for. `runner.py` names the function that does each.

The types are quoted so that a page can ask without importing the code that answers.
"""

from typing import TYPE_CHECKING

from game.app.worker.requests import JobType

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.app.worker.file_work import Found
    from game.app.worker.work import Advice, Study
    from game.board.cells import Cell
    from game.board.layout import Layout
    from game.board.sketch import Sketch
    from game.coach.report import Basis, Review
    from game.coach.review.review import Explanation
    from game.formats.backup import Backup, Entry, Extras
    from game.play.record import Record
    from game.play.rules import Rules
    from game.results.race import Run
    from game.solve.odds import Odds
    from game.solve.player import Choice
    from game.training import puzzles

# Boards
NO_GUESS_LAYOUT: "JobType[[Rules, Cell], Layout]" = JobType("deal")
LAYOUT: "JobType[[Rules, Cell], Layout]" = JobType("lay")

# A position and its mine count
ADVICE: "JobType[[Sequence[str], int, list[Cell], Cell, set[Cell] | None], Advice]" = JobType(
    "hint"
)
ODDS: "JobType[[Sequence[str], int], Odds]" = JobType("odds")
NEXT_MOVES: "JobType[[Sequence[str], int], Choice]" = JobType("moves")
OBVIOUS_MOVES: "JobType[[Sequence[str], int], Choice]" = JobType("obvious")
STUDY: "JobType[[Sketch], Study]" = JobType("study")
STUDY_WITH_FLAGS: "JobType[[Sketch], Study]" = JobType("study_with_flags")

# Finished games
ZINI: "JobType[[Layout], int]" = JobType("zini")
REVIEW: "JobType[[Record], Review]" = JobType("full_review")
DIGESTS: "JobType[[list[str]], list[str]]" = JobType("digests")
ZINI_ROUTE: "JobType[[Layout], Record]" = JobType("zini_route")
TIMED_RUN: "JobType[[str], Run]" = JobType("timed_run")
EXPLANATION: "JobType[[Record, int, Basis | None], Explanation]" = JobType("explain")

# Training
NEW_PUZZLE: "JobType[[Sequence[str], float, bool | None], puzzles.Puzzle]" = JobType("new_puzzle")
POSED_PUZZLE: "JobType[[list[str], int], puzzles.Puzzle]" = JobType("posed_puzzle")
OWN_PUZZLES: "JobType[[str], list[tuple[str, list[str], int]]]" = JobType("own_puzzles")

# Files
FILE_CONTENTS: "JobType[[bytes, int], list[Found]]" = JobType("contents")
BACKUP_FILE: "JobType[[bytes], tuple[Backup, Extras]]" = JobType("backup_file")
SOUND_ENTRIES: "JobType[[list[Entry]], list[int]]" = JobType("sound")
