"""Finds the system's Chromium. tests/run.py imports this before anything is installed."""

import shutil


def system_chromium() -> str | None:
    # The headless shell opens a page in a fraction of the time, so it is preferred.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)
