"""Makes the two files that let a browser install the site and keep it."""

import base64
import hashlib
import json

from game.build.content_types import content_type
from game.build.errors import CommandError
from game.build.files import Files
from game.build.vendor import WHOLE_LIBRARY

MANIFEST = "manifest.webmanifest"
SERVICE_WORKER = "service-worker.js"
RELEASE_SLOT = b"const RELEASE = null;"


def built_manifest(source: bytes, static_folder: str) -> bytes:
    """The manifest for the site's root, where an installed app can find it after any release."""
    manifest = json.loads(source) | {"start_url": "./", "scope": "./"}
    for icon in manifest["icons"]:
        icon["src"] = f"{static_folder}/{icon['src']}"
    return json.dumps(manifest).encode()


def built_service_worker(source: bytes, release: str, site: Files) -> bytes:
    """The service worker, with what it needs to fetch and verify every file of this release."""
    if RELEASE_SLOT not in source:
        raise CommandError(f"{SERVICE_WORKER} lacks the line '{RELEASE_SLOT.decode()}'")
    files = {
        path: {"type": content_type(path), "sha256": checksum(content)}
        for path, content in site.items()
    }
    on_demand = [path for path in site if path.endswith(WHOLE_LIBRARY)]
    listing = json.dumps({"id": release, "files": files, "onDemand": on_demand})
    return source.replace(RELEASE_SLOT, f"const RELEASE = {listing};".encode())


def checksum(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
