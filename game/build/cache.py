"""Keeps the slow parts of a build, and makes simultaneous builds take turns."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.build.files import Files, digest, write_atomically

ENTRIES_KEPT = 8  # of each kind: enough to move between a few branches

if sys.platform == "win32":
    import errno
    import msvcrt

    def wait_for_lock(descriptor: int) -> None:
        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # Windows gives up every ten seconds
                    raise

else:
    import fcntl

    def wait_for_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock that the system releases even if this process is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        wait_for_lock(file.fileno())
        yield


def cached(folder: Path, inputs: Files, make: Callable[[], bytes]) -> Path:
    """The file in `folder` that holds `make()` for these inputs. Call it under a lock."""
    entry = folder / f"{digest(inputs)}.zip"
    if entry.exists():
        os.utime(entry)
        return entry
    content = make()
    newest_first = sorted(folder.glob("*.zip"), key=os.path.getmtime, reverse=True)
    for unused in newest_first[ENTRIES_KEPT - 1 :]:
        unused.unlink()
    write_atomically(entry, content)
    return entry
