"""Sets of files held in memory: reading, naming by content, zipping and writing them."""

import hashlib
import io
import uuid
import zipfile
from pathlib import Path

Files = dict[str, bytes]  # contents by relative path, with forward slashes


def read_tree(folder: Path, prefix: str = "", pattern: str = "*") -> Files:
    """Every matching file under `folder`, except hidden ones and Python's caches."""
    files = {}
    for path in folder.rglob(pattern):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            files[prefix + "/".join(parts)] = path.read_bytes()
    return dict(sorted(files.items()))


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(files: Files) -> str:
    """A short name that changes whenever a path or its content does."""
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(f"{name}\0{len(content)}\0".encode())
        total.update(content)
    return total.hexdigest()[:12]


def pack(files: Files) -> bytes:
    """The files as a zip archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    """The files in a zip archive."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_atomically(path: Path, content: bytes) -> None:
    """Write so that a reader, or a second writer, never meets half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
