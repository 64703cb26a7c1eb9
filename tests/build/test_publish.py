import json

import pytest

from game.build.errors import CommandError
from game.build.files import read_tree
from game.build.publish import RECORD, publish, write_site
from tests.support.projects import CHECKOUT, ROOT


def test_writes_the_site_to_a_new_folder(tmp_path, built_site):
    publish(CHECKOUT, tmp_path / "new" / "site")
    assert read_tree(tmp_path / "new" / "site") == built_site


def test_a_rebuild_removes_the_old_release_and_keeps_other_files(tmp_path, built_site):
    write_site({"index.html": b"old", "app/old/a.js": b"", "app/kept/b.js": b""}, tmp_path, set())
    foreign = ["CNAME", ".git/HEAD", "app/kept/notes.txt"]
    (tmp_path / ".git").mkdir()
    for name in foreign:
        (tmp_path / name).write_bytes(b"mine")
    publish(CHECKOUT, tmp_path)
    assert read_tree(tmp_path) == built_site | {"CNAME": b"mine", "app/kept/notes.txt": b"mine"}
    assert (tmp_path / ".git/HEAD").read_bytes() == b"mine"
    assert not (tmp_path / "app/old").exists()


@pytest.mark.parametrize("name", ["index.html", ".hidden", RECORD])
def test_refuses_a_folder_that_it_did_not_write(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(CommandError, match="not empty"):
        publish(CHECKOUT, tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_refuses_a_record_that_points_outside_the_folder(tmp_path):
    (tmp_path / "neighbour").touch()
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(json.dumps(["../neighbour"]))
    with pytest.raises(CommandError, match="not an earlier build"):
        publish(CHECKOUT, tmp_path / "site")
    assert (tmp_path / "neighbour").exists()


def test_refuses_a_file(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="not a folder"):
        publish(CHECKOUT, tmp_path / "file")


def test_refuses_to_build_into_its_own_sources():
    with pytest.raises(CommandError, match="sources"):
        publish(CHECKOUT, ROOT / "static" / "site")
