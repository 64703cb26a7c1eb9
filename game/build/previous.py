"""Adds the live release's folders to a build: run `python -m game.build.previous URL DIR`.

For hosts that replace the whole site, while open tabs and cached pages still ask for those folders.
"""

import json
import re
import sys
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from game.build.files import write_atomically
from game.build.offline import SERVICE_WORKER, checksum
from game.build.publish import is_inside
from game.build.site import never_changes

PATIENCE = 60  # seconds


def keep_previous(url: str, folder: Path) -> int:
    """Copy what the site at `url` lists and `folder` lacks, and say how many files that was."""
    listing = re.search(rb"(?m)^const RELEASE = (\{.*\});", _download(url, SERVICE_WORKER))
    if listing is None:
        raise ValueError(f"its {SERVICE_WORKER} names no release")
    kept = 0
    for name, details in json.loads(listing[1])["files"].items():
        if (
            never_changes(name)
            and is_inside(folder.resolve(), name)
            and not (folder / name).exists()
        ):
            content = _download(url, name)
            if checksum(content) != details["sha256"]:
                raise ValueError(f"{name} is damaged")
            write_atomically(folder / name, content)
            kept += 1
    return kept


def _download(url: str, name: str) -> bytes:
    with urlopen(f"{url.rstrip('/')}/{quote(name)}", timeout=PATIENCE) as response:
        return bytes(response.read())


def main(url: str, folder: str) -> None:
    try:
        print(f"Kept {keep_previous(url, Path(folder))} files of the previous release")
    except (OSError, HTTPException, ValueError) as error:
        # A first release has no previous one, and a broken site must not block its own repair.
        print(f"The previous release was not kept: {error}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
