"""Runs Python in Pyodide under Node, with the checkout's `game` and `tests` importable."""

import json
import subprocess
from pathlib import Path

from game.build.node import install_packages
from game.build.vendor import pyodide_folder
from tests.support.projects import CHECKOUT, ROOT

RUNNER = Path(__file__).with_suffix(".mjs")


def run_in_pyodide(code: str, data: object = None) -> object:
    """Run the code and return what it leaves in `result`.

    The code finds `data` among its globals, and `cpu_seconds()`, the CPU time of the process.
    `data` and `result` travel as JSON.
    """
    install_packages(CHECKOUT)
    program = [
        f"import json; data = json.loads({json.dumps(data)!r}); result = None",
        f"exec({code!r})",
        "print(); print(json.dumps(result))",
    ]
    node = subprocess.run(
        ["node", RUNNER, pyodide_folder(CHECKOUT), ROOT],
        input="\n".join(program),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if node.returncode:
        raise RuntimeError(f"Pyodide failed:\n{node.stderr}")
    return json.loads(node.stdout.splitlines()[-1])
