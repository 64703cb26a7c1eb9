"""What an upgrade of PyScript or Pyodide could lose unnoticed: the iOS guard, and a notice."""

import json
import re
from pathlib import PurePosixPath
from urllib.parse import urlencode

import pytest

from game.build import node
from game.build.vendor import pyodide_folder, pyscript_folder
from tests.support.projects import CHECKOUT

# Starts Pyodide as a given browser, and counts the small helper modules that it compiles.
# They use wasm-gc, which crashes the tab on iOS 18 (pyodide issues 5428 and 5670).
COUNT_HELPERS = """
Object.defineProperty(globalThis, "navigator", { value: JSON.parse(process.argv[2]) });
let helpers = 0;
const { Module } = WebAssembly;
function count(bytes) {
    // Counted before compiling, since Node 20 lacks wasm-gc and throws. Emscripten's own
    // modules are plain: an empty one, and a wrapper that exports "f" for each callback.
    const small = bytes.byteLength < 10_000;
    helpers += small;
    const module = new Module(bytes);
    helpers -= small && Module.exports(module).every(({ name }) => name == "f");
    return module;
}
WebAssembly.compile = async (bytes) => count(bytes);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => count(bytes) });
const { loadPyodide } = await import(process.argv[1]);
await loadPyodide();
console.log(helpers);
"""
BROWSERS = {
    "Mac": {"userAgent": "Macintosh", "platform": "MacIntel", "maxTouchPoints": 0},
    "iPhone": {"userAgent": "iPhone", "platform": "iPhone", "maxTouchPoints": 5},
    "iPad": {"userAgent": "Macintosh", "platform": "MacIntel", "maxTouchPoints": 5},
}

# What is compiled into this version of Pyodide, each with a string that shows it to be there.
# The list comes from its built-in modules, its symbols and CPython's Doc/license.rst.
SURVEYED_PYODIDE = "314.0.7"
COMPILED_IN = {
    "bzip2": b"BZ2_",
    "CPython": b"PyObject_",
    "Emscripten": b"emscripten_",
    "Expat": b"expat_",
    "HACL*": b"Hacl_",
    "hiwire": b"hiwire_",
    "libc++": b"_ZNSt3__2",
    "libffi": b"ffi_call",
    "mimalloc": b"mimalloc",
    "MiniLZ4": b"MiniLZ4",
    "mpdecimal": b"mpd_",
    "SQLite": b"sqlite3_",
    "Unicode": b"LATIN",
    "XZ Utils": b"lzma_",
    "zlib": b"inflate",
    "Zstandard": b"ZSTD_",
}


@pytest.fixture(scope="module")
def runtime(built_site):
    return {
        PurePosixPath(path).name: content
        for path, content in built_site.items()
        if path.startswith("runtime/")
    }


@pytest.fixture(scope="module")
def notices(built_site):
    """Each section of the site's licences.txt, as a title and a text."""
    _, *parts = re.split(r"(?m)^==== (.*) ====$", built_site["licences.txt"].decode())
    return list(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))


def without_notice(names, notices):
    titles = " " + " ".join(title.replace(",", " ") for title, _ in notices) + " "
    return {name for name in names if f" {name} " not in titles}


def test_pyodide_leaves_out_on_ios_the_code_that_crashes_it(runtime, tmp_path):
    for name, content in runtime.items():
        (tmp_path / name).write_bytes(content)

    pyodide = (tmp_path / "pyodide.mjs").as_uri()

    def helpers(browser, loader=pyodide):
        script = ("--input-type=module", "--eval", COUNT_HELPERS)
        result = node.run("node", *script, loader, json.dumps(browser), folder=CHECKOUT.npm)
        assert result.returncode == 0, result.stderr
        return int(result.stdout)

    counts = {name: helpers(browser) for name, browser in BROWSERS.items()}
    assert counts["Mac"] > 0 == counts["iPhone"] == counts["iPad"], (
        f"this Pyodide treats iOS as any other system ({counts}): see docs/hosting.md"
    )
    stand_in = tmp_path / "interpreter.mjs"
    stand_in.write_bytes((CHECKOUT.site / "static" / "interpreter.js").read_bytes())
    in_a_worker = {"userAgent": "Macintosh", "platform": "MacIntel"}
    query = urlencode({"touchPoints": 5, "pyodide": pyodide})
    assert helpers(in_a_worker, f"{stand_in.as_uri()}?{query}") == 0


def test_no_notice_is_empty(notices):
    assert [title for title, text in notices if len(text) < 80] == []
    texts = {title.split()[0]: text for title, text in notices}
    assert texts["Pyodide"].startswith("Mozilla Public License Version 2.0")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["CPython"]
    assert texts["@pyscript/core"].startswith("Apache License")


def test_every_pinned_package_has_a_notice(notices):
    folders = node.pinned_packages(CHECKOUT.site / "package-lock.json", tools=False)
    names = {folder.rpartition("node_modules/")[2] for folder in folders}
    assert without_notice(names - {"pyodide"} | {"Pyodide"}, notices) == set()


def test_everything_bundled_into_a_shipped_script_has_a_notice(runtime, notices):
    bundled = set()
    for folder in (pyodide_folder(CHECKOUT), pyscript_folder(CHECKOUT) / "dist"):
        for source_map in folder.glob("*.map"):
            if source_map.stem in runtime:
                sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
                bundled |= {*re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources)}
                bundled |= {*re.findall(r"(?:vendor|3rd-party)/(?:.*/)?(.*)\.\w+", sources)}
    assert {"polyscript", "stackframe"} <= bundled
    assert without_notice(bundled, notices) == set()


def test_everything_compiled_into_pyodide_has_a_notice(runtime, notices):
    pins = node.pinned_packages(CHECKOUT.site / "package-lock.json")
    assert pins["node_modules/pyodide"] == SURVEYED_PYODIDE, "check COMPILED_IN against this one"
    compiled = runtime["pyodide.asm.wasm"] + runtime["pyodide.asm.mjs"]
    assert [name for name, sign in COMPILED_IN.items() if sign not in compiled] == []
    assert without_notice(COMPILED_IN, notices) == set()
