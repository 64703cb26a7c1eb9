"""Sets up whatever the tests need, then runs them.

python tests/run.py [pytest's arguments]
python tests/run.py --quick [pytest's arguments]    only what needs no browser, build or Node
python tests/run.py --lint
python tests/run.py --words                         updates the .po files from the source
python tests/run.py --install-browsers
python tests/run.py --benchmark [--write] [name ...]
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
REQUIREMENTS = ROOT / "tests" / "requirements.txt"


def run(*command: object, **variables: str) -> int:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=ROOT, env=os.environ | variables, check=False).returncode


def require(status: int, advice: str) -> None:
    if status:
        sys.exit(f"tests/run.py: {advice}")


def set_up_python() -> None:
    installed = VENV / "installed-requirements.txt"
    if PYTHON.exists() and installed.exists() and installed.read_text() == REQUIREMENTS.read_text():
        return
    if not (PYTHON.exists() and shutil.which("pip", path=SCRIPTS)):
        require(
            run(sys.executable, "-m", "venv", "--clear", VENV),
            "could not make a virtual environment: on Debian or Ubuntu, install python3-venv",
        )
    require(
        run(
            PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", REQUIREMENTS
        ),
        "pip could not install tests/requirements.txt: check your connection",
    )
    shutil.copy(REQUIREMENTS, installed)


def set_up_browser() -> None:
    from tests.support.web.chromium import system_chromium

    if system_chromium():
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        run("apt-get", "update", "-qq")
        install = (
            "apt-get",
            "install",
            "-qqy",
            "--no-install-recommends",
            "chromium-headless-shell",
        )
        run(*install, "fonts-dejavu-core", DEBIAN_FRONTEND="noninteractive")
    if not system_chromium():
        require(
            run(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"),
            "could not download a browser: install Chromium and put it on PATH",
        )


def set_up_site() -> None:
    """Build once up front, so that a missing Node is one message and not one for each test."""
    from game.build.errors import CommandError
    from game.build.project import Project
    from game.build.site import build_site

    try:
        build_site(Project.checkout(ROOT))
    except CommandError as error:
        sys.exit(f"tests/run.py: {error}")


def lint() -> int:
    checks = [
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("mypy",),
        ("lint-imports", "--no-logo"),
    ]
    return max(abs(run(SCRIPTS / tool, *arguments)) for tool, *arguments in checks)


def test(arguments: list[str]) -> int:
    # A chosen few tests start sooner in one process. Otherwise they share the cores.
    chosen = any(word and (ROOT / word.partition("::")[0]).exists() for word in arguments)
    sharing = [] if chosen else ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]
    return run(PYTHON, "-m", "pytest", *sharing, *arguments)


def main(arguments: list[str]) -> int:
    require(
        sys.version_info < (3, 11), "Python 3.11 or newer is needed: see https://www.python.org"
    )
    sys.path[0] = str(ROOT)
    set_up_python()
    if arguments == ["--lint"]:
        return lint()
    if arguments == ["--words"]:
        return run(PYTHON, "-m", "tests.text.catalogues")
    if arguments == ["--install-browsers"]:
        from tests.support.web.engines import install

        lacking = install()
        require(len(lacking), f"could not install {', '.join(lacking)}")
        return 0
    if "--quick" not in arguments:
        set_up_site()
        set_up_browser()
    if arguments[:1] == ["--benchmark"]:
        return run(PYTHON, "-m", "tests.benchmarks", *arguments[1:])
    return test(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
