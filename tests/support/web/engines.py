"""Finds and installs Firefox and WebKit. tests/run.py imports this before anything is installed."""

import os
import shutil
import subprocess
from pathlib import Path

GECKODRIVER = Path(__file__).parents[3] / ".venv" / "geckodriver"
# Xvfb gives WebKit a screen, since it cannot run without one.
_APT = {"firefox": ["firefox-esr"], "webkit": ["webkit2gtk-driver", "xvfb"]}


def programs(engine: str) -> dict[str, str | None]:
    """The path of each program that an engine needs, or None if it is not installed."""
    if engine == "firefox":
        return {
            "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
            "geckodriver": shutil.which("geckodriver", path=GECKODRIVER / "bin")
            or shutil.which("geckodriver"),
        }
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    found = {name: shutil.which(name) for name in ("WebKitWebDriver", "Xvfb")}
    return found | {"MiniBrowser": browser and str(browser)}


def missing(engine: str) -> list[str]:
    return [name for name, path in programs(engine).items() if not path]


def install() -> list[str]:
    """Install what is lacking, with apt and micromamba. Returns what is still lacking."""
    packages = [
        p for engine in _APT if set(missing(engine)) - {"geckodriver"} for p in _APT[engine]
    ]
    if packages and shutil.which("apt-get"):
        apt = [
            *(["sudo"] if os.geteuid() else []),
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
        ]
        subprocess.run([*apt, "update", "-qq"], check=False)
        subprocess.run([*apt, "install", "-qqy", "--no-install-recommends", *packages], check=False)
    if "geckodriver" in missing("firefox") and shutil.which("micromamba"):
        create = ["micromamba", "create", "-q", "-y", "-p", str(GECKODRIVER), "-c", "conda-forge"]
        subprocess.run([*create, "geckodriver"], check=False)
    return [name for engine in _APT for name in missing(engine)]
