import gzip
import io
import json
import marshal
import re
import shutil
import struct
from concurrent.futures import ThreadPoolExecutor
from gettext import GNUTranslations

import pytest

from game.build import precompile
from game.build.errors import CommandError
from game.build.files import pack, unpack
from game.build.site import build_site, never_changes
from tests.support.projects import CHECKOUT, scratch_project


@pytest.fixture
def project(built_site, tmp_path):
    return scratch_project(tmp_path)


def folders(site, kind):
    return {name.split("/")[1] for name in site if name.startswith(f"{kind}/")}


def archived(site, ending):
    (content,) = (content for name, content in site.items() if name.endswith(ending))
    return unpack(content)


def bundled(site, ending):
    """An archive's files, with those of its bundle in the bundle's place."""
    files = archived(site, ending)
    return marshal.loads(files.pop("bundle")) | files


def test_only_the_files_at_the_root_outlive_a_release(built_site):
    assert {name for name in built_site if not never_changes(name)} == {
        "index.html",
        "licences.txt",
        "manifest.webmanifest",
        "service-worker.js",
    }


def test_the_service_worker_lists_every_other_file_of_the_pages_release(built_site):
    release = json.loads(re.search(rb"const RELEASE = (.*);", built_site["service-worker.js"])[1])
    assert release["files"].keys() == built_site.keys() - {"service-worker.js"}
    assert f'data-release="{release["id"]}"' in built_site["index.html"].decode()


def test_the_manifest_names_icons_of_the_sizes_it_states(built_site):
    for icon in json.loads(built_site["manifest.webmanifest"])["icons"]:
        width, height = struct.unpack_from(">II", built_site[icon["src"]], 16)
        assert icon["sizes"] == f"{width}x{height}"


def test_an_edit_to_the_page_alone_is_a_new_release(project, built_site):
    page = project.site / "index.html"
    page.write_bytes(page.read_bytes() + b"<!-- edited -->")
    ids = {
        re.search(rb'data-release="(\w+)"', site["index.html"])[1]
        for site in (built_site, build_site(project))
    }
    assert len(ids) == 2


def test_everything_the_page_names_is_in_the_build(built_site):
    page = built_site["index.html"].decode()
    named = set(re.findall(r'(?:src|href|data-pyscript)="([^"#]+)"', page))
    named = {name.partition("?")[0] or "index.html" for name in named}
    assert named
    assert named <= built_site.keys()


def test_what_the_start_needs_fits_the_download_budget_in_every_language(built_site):
    page = built_site["index.html"].decode()
    # The page names all that it loads before it is ready, except the font; and the lab's library.
    needed = [name for name in built_site if name in page or name.endswith(".woff2")]
    needed = [name for name in needed if f'data-library="{name}"' not in page]
    assert {"game.zip", "python_stdlib.zip"} <= {name.rpartition("/")[2] for name in needed}
    sizes = (len(gzip.compress(built_site[name], 6)) for name in {*needed, "index.html"})
    words = (len(gzip.compress(built_site[name], 6)) for name in built_site if name[-3:] == ".mo")
    assert sum(sizes) + max(words) <= 5_050_000


def test_every_module_is_sent_once_either_first_or_late(built_site):
    unpacked = archived(built_site, "game.zip")
    first = marshal.loads(unpacked["bundle"]) | bundled(built_site, "python_stdlib.zip")
    late = archived(archived(built_site, "rest.zip"), "late.zip")
    assert not first.keys() & late.keys()
    sent = {name[:-1] for name in first | late if name.startswith("game/")}
    assert sent == CHECKOUT.browser_modules().keys()
    assert "game/solve/guessing/guess.pyc" in late
    assert len(unpacked["late.txt"].split()) == len(late)


def test_the_browser_gets_bytecode_and_no_command_line(built_site):
    game, library = bundled(built_site, "game.zip"), bundled(built_site, "python_stdlib.zip")
    del game["late.txt"]
    game |= archived(archived(built_site, "rest.zip"), "late.zip")
    assert all(name.endswith(".pyc") for name in game | library)
    assert "game/__init__.pyc" in game
    assert not [
        name for name in game if name.startswith(("game/build/", "game/cli/", "game/__main__"))
    ]
    assert "traceback.pyc" in library
    assert "argparse.pyc" not in library
    assert not [name for name in library if name.startswith("multiprocessing/")]


def test_a_language_is_added_by_one_file_and_keeps_its_plural_rule(project):
    (project.site / "static/languages/pl.po").write_text(
        r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;\n"
"X-Language-Name: Polski\n"
"X-Language-Tags: pl\n"

msgid "{n} mine"
msgid_plural "{n} mines"
msgstr[0] "{n} mina"
msgstr[1] "{n} miny"
msgstr[2] "{n} min"

#, fuzzy
msgid "Hint"
msgstr "Mina"
"""
    )
    site = build_site(project)
    (compiled,) = (content for name, content in site.items() if name.endswith("/pl.mo"))
    polish = GNUTranslations(io.BytesIO(compiled))
    said = [polish.ngettext("{n} mine", "{n} mines", n).format(n=n) for n in (1, 22, 12)]
    assert said == ["1 mina", "22 miny", "12 min"]
    assert polish.gettext("Hint") == "Hint"
    assert b"Polski" in site["index.html"]


def test_an_unchanged_game_builds_without_node(project, built_site, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert build_site(project) == built_site


def test_simultaneous_builds_take_turns_and_compile_once(project, built_site, monkeypatch):
    """That a build from nothing gives these bytes too is shown by the wheel's test."""
    compiled = []
    parts = precompile.compiled_parts(project)
    monkeypatch.setattr(precompile, "_compile", lambda *_: compiled.append(1) or pack(parts))
    shutil.rmtree(project.cache)
    with ThreadPoolExecutor() as pool:
        assert all(site == built_site for site in pool.map(build_site, [project] * 3))
    assert compiled == [1]


@pytest.mark.parametrize("added", ["game/extra.py", "static/pages/extra.html"])
def test_an_edit_moves_the_app_but_not_the_runtime(project, built_site, added):
    (project.site / added).parent.mkdir(exist_ok=True)
    (project.site / added).write_text("# new")
    site = build_site(project)
    assert folders(site, "app") != folders(built_site, "app")
    assert folders(site, "runtime") == folders(built_site, "runtime")


def test_an_import_that_the_browser_lacks_fails_the_build(project):
    (project.package / "extra.py").write_text("def later():\n    import absent_module")
    with pytest.raises(CommandError, match="No module named 'absent_module'"):
        build_site(project)


def test_a_page_that_the_build_cannot_redirect_fails_it(project):
    page = project.site / "index.html"
    page.write_bytes(page.read_bytes().replace(b"pyscript.toml", b"other.toml"))
    with pytest.raises(CommandError, match=r"index\.html has nothing that matches"):
        build_site(project)
