"""Makes importing quick. The built library holds this, and Python runs it as it starts.

The modules that start-up needs are in two *bundles*, the library's and the game's. A bundle is one
marshalled dict from paths to .pyc files. It deflates as a whole, which is much smaller than file by
file, and finding a module in it is one look-up.

Until its last line has run, this can import only what is built into the interpreter.
"""

import marshal
import os
import sys
import zipimport
from _frozen_importlib import ModuleSpec

HEADER = 16  # bytes of a .pyc file
# Pyodide and PyScript import these at once, for a traceback or for calls that the game never makes.
ON_FIRST_USE = ("_colorize", "html", "locale")


class Bundles:
    """An import hook, and the loader of what it finds."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def add(self, bundle: bytes) -> None:
        self._files |= marshal.loads(bundle)

    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        stem = fullname.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._files
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in self._files:
            return None
        spec = ModuleSpec(fullname, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        if is_package:  # PyScript writes its source here, with the modules that are not bundled.
            spec.submodule_search_locations = [f"{os.getcwd()}/{stem}"]  # noqa: PTH109
        if fullname in ON_FIRST_USE:
            from importlib.util import LazyLoader

            spec.loader = LazyLoader(self)  # type: ignore[arg-type]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self._files[names["__file__"]][HEADER:]), names)


_by_loading = zipimport.zipimporter.get_filename


def get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """For the late modules. To learn this, zipimport loads the whole module an extra time."""
    if self.archive.endswith("/library.zip"):  # the lab's, which alone holds source
        return _by_loading(self, fullname)
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


bundles = Bundles()
if __name__ == "sitecustomize":  # Imported as a part of `game`, it must change nothing.
    zipimport.zipimporter.get_filename = get_filename  # type: ignore[method-assign]
    bundles.add(__loader__.get_data("bundle"))  # type: ignore[name-defined]
    sys.meta_path.insert(0, bundles)
