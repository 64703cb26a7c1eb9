import json
import os
from dataclasses import replace

import pytest

from game.build import node
from game.build.errors import CommandError
from game.build.project import Project
from tests.support.projects import CHECKOUT, copy_sources

needs_shell = pytest.mark.skipif(os.name == "nt", reason="stands in for Node with shell scripts")


def put_on_path(folder, monkeypatch, programs):
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


@pytest.fixture
def install_with(tmp_path, monkeypatch):
    """Installs into a fresh clone, with only the given shell scripts on PATH."""

    def install(**programs: str) -> None:
        put_on_path(tmp_path, monkeypatch, programs)
        copy_sources(tmp_path / "clone")
        node.install_packages(Project.checkout(tmp_path / "clone"))

    return install


@needs_shell
@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "node was not found: install Node.js 20"),
        ({"node": "exit 1"}, "node does not run: install Node.js 20"),
        ({"node": "echo v18.19.0"}, "v18.19.0 is too old: install Node.js 20"),
        ({"node": "echo v20.0.0"}, "npm was not found: install Node.js 20"),
        (
            {"node": "echo v20.0.0", "npm": "echo npm error code ENOTFOUND >&2; exit 1"},
            r"\(ENOTFOUND\): check your connection",
        ),
    ],
)
def test_says_what_to_put_right(install_with, programs, message):
    with pytest.raises(CommandError, match=message):
        install_with(**programs)


def test_a_changed_pin_needs_a_new_install(tmp_path, built_site):
    assert node.is_installed(CHECKOUT)
    pins = (CHECKOUT.site / "package-lock.json").read_text()
    (tmp_path / "package-lock.json").write_text(pins.replace('"version": "', '"version": "9'))
    assert not node.is_installed(replace(CHECKOUT, site=tmp_path))


@needs_shell
@pytest.mark.parametrize(
    ("recorded", "found", "reinstalls"),
    [("2", "2", False), ("1", "1", True), ("2", "1", True), ("2", None, True)],
)
def test_a_package_of_another_version_is_replaced(
    tmp_path, monkeypatch, recorded, found, reinstalls
):
    def lock(version):
        return json.dumps({"packages": {"node_modules/pyodide": {"version": version}}})

    package = tmp_path / "node_modules" / "pyodide"
    package.mkdir(parents=True)
    (tmp_path / "package-lock.json").write_text(lock("2"))
    (package.parent / ".package-lock.json").write_text(lock(recorded))
    if found:
        (package / "package.json").write_text(json.dumps({"version": found}))
    put_on_path(tmp_path, monkeypatch, {"node": "echo v20.0.0", "npm": "echo $1 > ran"})
    node.install_packages(Project.checkout(tmp_path))
    assert [path.read_text() for path in tmp_path.glob("ran")] == ["ci\n"] * reinstalls


@needs_shell
def test_windows_gets_the_npm_that_it_can_run(tmp_path, monkeypatch):
    put_on_path(tmp_path, monkeypatch, {"npm": "echo shell", "npm.cmd": "echo batch"})
    monkeypatch.setattr(node, "EXTENSIONS", (".exe", ".cmd"))
    assert node.run("npm", folder=tmp_path).stdout == "batch\n"
