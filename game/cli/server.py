"""Serves a built site from memory on the loopback address."""

import errno
import gzip
import socket
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from game.build.content_types import content_type
from game.build.errors import CommandError
from game.build.files import Files
from game.build.site import never_changes

HOST = "127.0.0.1"
# Browsers keep saved games by port, so a restart should come back to the same one.
USUAL_PORTS = range(8000, 8020)
# macOS and Windows give out a loopback port that another program has on every address.
HIDES_BUSY_PORTS = sys.platform != "linux"


@lru_cache(maxsize=256)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    @property
    def file_name(self) -> str:
        path = unquote(self.path.partition("?")[0])
        return (path + "index.html" if path.endswith("/") else path).removeprefix("/")

    def do_GET(self) -> None:
        name = self.file_name
        content = self.server.site.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        caching = "max-age=31536000, immutable" if never_changes(name) else "no-cache"
        self.send_header("Cache-Control", caching)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Type", content_type(name))
        self.send_header("Vary", "Accept-Encoding")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a request log."""


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would share a busy port instead of failing.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__((HOST, port), handler)
        self.site: Files = {}
        self.port: int = self.server_address[1]
        self.url = f"http://{HOST}:{self.port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Closing a tab in the middle of a download is not an error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def require_unclaimed(port: int) -> None:
    """Raise OSError if a program has the port on every address. Nothing is listened to."""
    for family in (socket.AF_INET, socket.AF_INET6):
        try:
            with socket.socket(family) as probe:
                probe.setsockopt(
                    socket.SOL_SOCKET, socket.SO_REUSEADDR, SiteServer.allow_reuse_address
                )
                probe.bind(("", port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:  # Any other error means no IPv6, or will recur.
                raise


def listen(port: int | None) -> SiteServer:
    """A server on that port or, if none is asked for, on the first usual one that is free."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            if candidate and HIDES_BUSY_PORTS:
                require_unclaimed(candidate)
            return SiteServer(candidate)
        except OSError as error:
            reason = "it is busy" if error.errno == errno.EADDRINUSE else error.strerror
    raise CommandError(f"cannot use port {candidate}: {reason}; choose another with --port")
