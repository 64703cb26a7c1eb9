import os
import re
import subprocess
import sys
import zipfile
from configparser import ConfigParser

import pytest

from game.build.files import read_tree
from game.cli.main import main, parse, serve
from game.cli.server import listen
from tests.support.projects import ROOT, copy_sources
from tests.support.web.hosts import get


def run_game(*arguments):
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("arguments", [[], ["serve"], ["--no-open"], ["--port", "1"]])
def test_serve_is_the_default_command(arguments):
    assert parse(arguments).run is serve


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["build"], "DIR"),
        (["--port", "65536"], "0 to 65535"),
        (["--port", "http"], "0 to 65535"),
        (["build", "tests"], "not empty"),
    ],
)
def test_an_error_is_one_line(arguments, cause):
    result = run_game(*arguments)
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert result.returncode != 0


def test_a_folder_that_cannot_be_made_is_one_line_too(built_site, capsys):
    assert main(["build", str(ROOT / "index.html" / "site")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "index.html" in line


def test_a_busy_port_is_reported(capsys):
    with listen(0) as busy:
        assert main(["--port", str(busy.port), "--no-open"]) == 1
    assert "choose another with --port" in capsys.readouterr().err


def test_serve_prints_its_url_and_sends_the_build(built_site):
    command = [sys.executable, "-m", "game", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert get(url).body == built_site["index.html"]
        finally:
            process.terminate()


@pytest.mark.long
def test_the_wheel_builds_the_same_site_from_any_folder(tmp_path, built_site):
    clone, installed, elsewhere = (tmp_path / name for name in ("clone", "installed", "elsewhere"))
    copy_sources(clone)
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=clone, check=True
    )
    with zipfile.ZipFile(next(clone.glob("dist/*.whl"))) as wheel:
        wheel.extractall(installed)
    before = read_tree(installed)

    entry_points = ConfigParser()
    entry_points.read(installed.glob("*.dist-info/entry_points.txt"))
    module, function = entry_points["console_scripts"]["minesweeper"].split(":")
    script = f"import sys, {module}; sys.exit({module}.{function}())"
    elsewhere.mkdir()
    environment = os.environ | {
        "PYTHONPATH": str(installed),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "npm_config_prefer_offline": "true",
    }
    command = [sys.executable, "-c", script, "build", "site"]
    subprocess.run(command, cwd=elsewhere, env=environment, check=True)

    assert read_tree(elsewhere / "site") == built_site
    assert read_tree(installed) == before
    assert list(tmp_path.glob("cache/minesweeper/*/node_modules/pyodide"))
