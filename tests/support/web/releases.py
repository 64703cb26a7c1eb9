"""The sites of earlier releases, each built by its own code and with its own runtime."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.build.cache import cached, locked
from game.build.files import Files, pack, read_tree, unpack
from tests.support.projects import CHECKOUT, ROOT

FIRST, SECOND = "654d74a", "2165983"


def released_site(commit: str) -> Files:
    """A release never changes, so it is built once and kept in the checkout's cache."""
    folder = CHECKOUT.cache / "released"
    with locked(folder / "build.lock"):
        return unpack(cached(folder, {commit: b""}, lambda: pack(_built(commit))).read_bytes())


def _built(commit: str) -> Files:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"needs a clone that has the commit {commit}")
    with TemporaryDirectory() as folder:
        source, site = Path(folder, "source"), Path(folder, "site")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
            tar.extractall(source, filter="data")
        build = [sys.executable, "-m", "game", "build", site]
        subprocess.run(build, cwd=source, check=True, capture_output=True)
        return read_tree(site)
