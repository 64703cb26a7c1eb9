import json
import sys

import pytest
from PIL import Image

from game.cli.main import main
from tests.picture.drawn import EVERY_DIGIT, drawn


@pytest.fixture
def picture(tmp_path):
    path = tmp_path / "no suffix"
    drawn(EVERY_DIGIT).save(path, "PNG")
    return path


def test_a_picture_gives_its_position(picture, capsys):
    assert main(["inspect", "--json", str(picture)]) == 0
    described = json.loads(capsys.readouterr().out)
    assert described.pop("box") == pytest.approx([40, 80, 216, 216], abs=2)
    size = {"format": "picture", "rows": 9, "cols": 9}
    assert described == size | {"position": EVERY_DIGIT, "doubtful": [], "cut": []}
    assert main(["inspect", str(picture)]) == 0
    assert capsys.readouterr().out.split()[-9:] == EVERY_DIGIT


def test_without_pillow_it_says_how_to_install_it(picture, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert main(["inspect", str(picture)]) == 1
    assert "pip install pillow" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("size", "kept", "cause"),
    [((99, 99), None, "no grid"), ((99, 99), 50, "damaged"), ((7000, 7000), 100, "limit")],
)
def test_a_bad_picture_is_refused_by_name(picture, capsys, size, kept, cause):
    Image.new("1", size).save(picture, "PNG")
    picture.write_bytes(picture.read_bytes()[:kept])
    assert main(["inspect", str(picture)]) == 1
    assert cause in capsys.readouterr().err
