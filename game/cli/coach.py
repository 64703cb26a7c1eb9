"""The `review` and `insights` commands: finds the replays, and reviews each in turn."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.build.errors import CommandError
from game.cli.coach_report import describe_insights, describe_review, insights_lines, review_lines
from game.cli.inspect import contents_of
from game.cli.progress import ProgressBar
from game.cli.terminal import report_unread, show
from game.coach.digest import digest_of
from game.coach.insights.insights import insights_from
from game.coach.levels import checked_level
from game.coach.report import Review
from game.coach.review.review import reviewing_game
from game.jobs import finish
from game.results.limits import MAX_REVIEWED_FILES
from game.results.plays import Plays, tracing_play


def review_files(paths: Sequence[Path], *, as_json: bool) -> bool:
    """Print each replay's review, or say why not. True if all of them could be reviewed."""
    replays = _Replays(paths)
    for path, review in replays:
        if as_json:
            show(json.dumps({"file": str(path)} | describe_review(review)), sys.stdout)
        else:
            for line in (str(path), *review_lines(review), ""):
                show(line, sys.stdout)
    return replays.all_read


def show_insights(
    paths: Sequence[Path], level: str | None = None, goal: str | None = None, *, as_json: bool
) -> bool:
    """Print what the replays say together, taking them as oldest first. True if all were read."""
    try:
        level = None if level is None else checked_level(level)
    except ValueError as error:
        raise CommandError(str(error)) from None
    replays = _Replays(paths, counted=Plays())
    insights = insights_from(
        [(str(path), digest_of(review)) for path, review in replays], level, goal
    )
    for line in [json.dumps(describe_insights(insights))] if as_json else insights_lines(insights):
        show(line, sys.stdout)
    return replays.all_read


class _Replays:
    """Each file with its review. One that has none is reported, and the rest go on.

    With `counted`, a game that has come before is passed over.
    """

    def __init__(self, paths: Sequence[Path], counted: Plays | None = None) -> None:
        self._counted = counted
        self.all_read = True
        self._files = [file for path in paths for file in self._files_at(path)]
        if len(self._files) > MAX_REVIEWED_FILES:
            raise CommandError(
                f"{len(self._files):,} files are past the limit of {MAX_REVIEWED_FILES:,} at a time"
            )

    def __iter__(self) -> Iterator[tuple[Path, Review]]:
        bar = ProgressBar(len(self._files), sys.stderr)
        for done, path in enumerate(self._files):
            try:
                with bar.showing(done):
                    reviews = _reviewed(path, self._counted)
            except (ValueError, OSError) as error:
                self._report(path, error)
            else:
                yield from ((path, review) for review in reviews)

    def _files_at(self, path: Path) -> list[Path]:
        """A folder stands for all the files under it in order of name, apart from hidden ones."""
        try:
            if not path.is_dir():
                return [path]
            files = [
                file
                for file in path.rglob("*")
                if file.is_file() and all(part[0] != "." for part in file.relative_to(path).parts)
            ]
            if not files:
                raise ValueError("this folder has no files in it")
        except (ValueError, OSError) as error:
            self._report(path, error)
            return []
        return sorted(files)

    def _report(self, path: Path, error: Exception) -> None:
        self.all_read = False
        report_unread(path, error)


def _reviewed(path: Path, counted: Plays | None) -> list[Review]:
    records = [each.opened.record for each in contents_of(path).readings if each.opened.record]
    if not records:
        raise ValueError("this is a board or a position, not a replay")
    if counted:
        records = [record for record in records if counted.add(finish(tracing_play(record)))]
    return [finish(reviewing_game(record)) for record in records]
