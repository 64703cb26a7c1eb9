import subprocess
import sys
import tomllib

from game.build.project import Project
from game.cli import filelist
from tests.support.projects import CHECKOUT, ROOT, copy_sources


def test_pyscript_toml_lists_the_games_files():
    listed = (ROOT / "pyscript.toml").read_text("utf-8")
    assert listed == filelist.current_config(CHECKOUT), "run: python -m game.cli.filelist"


def test_rewriting_adds_new_modules_and_leaves_out_the_command_line(tmp_path):
    copy_sources(tmp_path)
    (tmp_path / "game" / "extra.py").touch()
    filelist.rewrite(Project.checkout(tmp_path))
    config = tomllib.loads((tmp_path / "pyscript.toml").read_text("utf-8"))
    assert config["files"]["./game/extra.py"] == "./game/extra.py"
    assert not [name for name in config["files"] if "/cli/" in name or "__main__" in name]
    assert config["interpreter"].endswith("pyodide.mjs")


def test_importing_the_game_does_not_import_the_command_line():
    check = "import sys; from game import *; sys.exit('game.cli' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)
