"""Until the rest of the code has come, an import of any of it fails."""

import ast
from pathlib import Path

from game.build.first_game import LIBRARY_ROOTS, first_imports

ROOT = Path(__file__).parents[2]

# These import late code, and each runs only once it has come, or is retried then.
WAITING = {
    "app/pages/play/game_over.py": {"_decide_race", "_judge"},
    "app/session.py": {"feed", "_deal_if_needed"},
    "app/worker/client.py": {"_slices", "__init__"},
    "formats/history.py": {"write_csv"},
    "formats/links/link.py": {"_analysis_page", "_unescaped"},
    "web/main.py": {"_offer_backups"},
    "web/play/board_notes.py": {"_on_page_change"},
    "web/play/race_line.py": {"_bar"},
    "web/play/result_panel.py": {"_draw_shares"},
    "web/widgets/file_dialog.py": {"_list", "_read", "_row"},
}


def test_the_first_game_imports_late_code_only_where_it_waits_for_it():
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in (ROOT / "game").rglob("*.py")
    }
    first = first_imports(sources)
    here = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in first}
    found = {}
    for path in first:
        for function in ast.walk(ast.parse(sources[path])):
            is_function = isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
            if is_function and set(imported(function)) - here - set(LIBRARY_ROOTS):
                found.setdefault(path.removeprefix("game/"), set()).add(function.name)
    assert found == WAITING


def imported(function):
    for node in ast.walk(function):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
