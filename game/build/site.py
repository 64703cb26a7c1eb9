"""Turns the checkout's site into the fast, self-contained one.

    index.html            names one release
    service-worker.js     lists that release's files, and keeps them for offline play
    manifest.webmanifest
    licences.txt
    app/HASH/             static/, the font, the languages and the code: game.zip, then rest.zip
    runtime/HASH/         PyScript, Pyodide, the editor, and the standard library, trimmed and whole

Folders are named after their content, so a page can only ever load its own release.
"""

import html
import json
import re
import tomllib

from game.build.cache import locked
from game.build.errors import CommandError
from game.build.files import Files, digest, read_tree, under
from game.build.languages import LISTING, compiled_languages, early_words
from game.build.node import install_packages
from game.build.offline import MANIFEST, SERVICE_WORKER, built_manifest, built_service_worker
from game.build.precompile import compiled_parts
from game.build.project import Project
from game.build.vendor import (
    FONT,
    WHOLE_LIBRARY,
    font_file,
    lab_files,
    licence_notices,
    runtime_files,
)
from game.lab.listing import SHOWN_FILES

FONT_STYLES = "static/css/font.css"


def build_site(project: Project) -> Files:
    with locked(project.cache / "build.lock"):
        install_packages(project)
        parts = compiled_parts(project)
        runtime = runtime_files(project, parts.pop("python_stdlib.zip"))
        languages = compiled_languages(project)
        for_lab = lab_files(project)
        licences = licence_notices(project)
        font = font_file(project)
    app = read_tree(project.site / "static", "static/") | parts
    app |= {path: code for path, code in project.browser_modules().items() if path in SHOWN_FILES}
    app = {path: content for path, content in app.items() if not path.endswith(".po")}
    app |= under("languages", {name: mo for name, mo in languages.items() if name != LISTING})
    manifest, worker = app.pop(f"static/{MANIFEST}"), app.pop(f"static/{SERVICE_WORKER}")
    del app["static/licences.txt"]  # The notices at the root include it.
    app[f"static/css/{FONT}"] = font
    styles = rewritten(
        app[FONT_STYLES].decode(), {r"\.\./\.\./node_modules/[^\"]*/": ""}, FONT_STYLES
    )
    app[FONT_STYLES] = styles.encode()
    app_folder, runtime_folder = f"app/{digest(app)}", f"runtime/{digest(runtime | for_lab)}"
    site = under(app_folder, app) | under(runtime_folder, runtime)
    site |= {"licences.txt": licences, MANIFEST: built_manifest(manifest, f"{app_folder}/static")}
    page = built_page(project, site, app_folder, runtime_folder, languages)
    site |= under(runtime_folder, for_lab)  # after the page, which must not ask for these
    release = digest(site | {"index.html": page.encode(), SERVICE_WORKER: worker})
    page = rewritten(page, {r'id="loader"': f'id="loader" data-release="{release}"'})
    site["index.html"] = page.encode()
    return site | {SERVICE_WORKER: built_service_worker(worker, release, site)}


def never_changes(path: str) -> bool:
    """Whether the path is inside a folder that is named after its content."""
    return re.search(r"(^|/)(app|runtime)/[0-9a-f]{12}/", path) is not None


def built_page(project: Project, site: Files, app: str, runtime: str, languages: Files) -> str:
    """index.html, pointed at this release, and asking for everything it will need at once."""
    config = tomllib.loads((project.site / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{runtime}/pyodide/pyodide.mjs"
    config["files"] = {f"./{app}/game.zip": "./*"}

    runtime_paths = [path for path in site if path.startswith(runtime)]
    modules = [path for path in runtime_paths if path.endswith((".js", ".mjs"))]
    fetched = [path for path in runtime_paths if path not in modules]
    sizes = {
        path: len(site[path]) for path in [*fetched, f"{app}/game.zip", f"{app}/static/main.py"]
    }
    preloads = "".join(f'  <link rel="modulepreload" href="{path}">\n' for path in modules)

    page = (project.site / "index.html").read_text("utf-8")
    changes = {
        f'="static/{MANIFEST}"': f'="{MANIFEST}"',
        r'="static/': f'="{app}/static/',
        r'data-pyscript="[^"]*"': (
            f'data-pyscript="{runtime}/pyscript/core.js" data-downloads={as_attribute(sizes)} '
            f'data-library="{runtime}/{WHOLE_LIBRARY}"'
        ),
        # Inline, it saves two requests, and its paths are relative to the page as in the checkout.
        r'config="pyscript\.toml"': f"config={as_attribute(config)}",
        r'id="shell"': f'id="shell" data-languages={as_attribute(early_words(page, languages))}',
        r"</head>": f"{preloads}</head>",
    }
    return rewritten(page, changes)


def rewritten(page: str, changes: dict[str, str], name: str = "index.html") -> str:
    for pattern, replacement in changes.items():
        pieces = re.split(pattern, page)
        if len(pieces) == 1:
            raise CommandError(f"{name} has nothing that matches {pattern}")
        page = replacement.join(pieces)
    return page


def as_attribute(value: object) -> str:
    return f'"{html.escape(json.dumps(value, ensure_ascii=False))}"'
