"""What Windows leaves to each program, or reports in its own way."""

import errno
import glob
import sys
from pathlib import Path

from game.build.errors import CommandError

IS_WINDOWS = sys.platform == "win32"


def typed_path(text: str) -> Path:
    """The path that an argument means, given that Windows shells pass it on as typed."""
    if not IS_WINDOWS:
        return Path(text)
    # In "my games\", as tab completion writes it, the backslash escapes the closing quote.
    path = Path(text.removesuffix('"'))
    return path.expanduser() if path.parts[:1] == ("~",) else path


def expanded(paths: list[Path]) -> list[Path]:
    """With each pattern replaced by its files. Brackets are ordinary characters there."""
    found: list[Path] = []
    for path in paths:
        if IS_WINDOWS and {"*", "?"} & set(str(path).removeprefix("\\\\?\\")):
            pattern = str(path).replace("[", "[[]")
            matches = sorted(glob.glob(pattern))  # noqa: PTH207 (Path.glob takes no absolute one)
            if not matches:
                raise CommandError(f"no file matches {path}")
            found += map(Path, matches)
        else:
            found.append(path)
    return found


def is_closed_pipe(error: Exception) -> bool:
    """Windows says EINVAL for that. It says so for a bad file name too, but then names the file."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (IS_WINDOWS and is_invalid)
