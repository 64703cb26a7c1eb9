"""Web servers on the loopback address, for tests and benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple
from urllib.parse import urlsplit

from game.build.content_types import content_type
from game.build.files import Files, under
from game.cli.server import SiteHandler, SiteServer

SUB_PATH = "some/sub path"


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


def get(url: str, headers: dict[str, str] | None = None) -> Reply:
    """One request, exactly as written and through no proxy."""
    address = urlsplit(url).netloc
    with closing(HTTPConnection(address)) as connection:
        connection.request("GET", url.partition(address)[2], headers=headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


@contextmanager
def running(server: SiteServer, site: Files) -> Iterator[str]:
    """Serve the site under a sub-path, and give its URL."""
    server.site = under(SUB_PATH, site)
    with server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"{server.url}{SUB_PATH.replace(' ', '%20')}/"
        finally:
            server.shutdown()


def serving(site: Files):
    """The site as `serve` sends it."""
    return running(SiteServer(0), site)


class PlainHandler(SiteHandler):
    protocol_version = "HTTP/1.0"

    def do_GET(self) -> None:  # noqa: N802 (the name is http.server's)
        name, host = self.file_name, self.server
        if self.command == "GET":
            host.requests.append(name)
        fault = next((fault for end, fault in host.faults.items() if name.endswith(end)), None)
        content = host.site.get(name)
        if fault == "refused":
            return
        if fault == "moved" and not name.startswith("new/"):
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", "/new/" + name.removeprefix(f"{SUB_PATH}/"))
            self.end_headers()
            return
        if host.tuned and fault is None:
            super().do_GET()
            return
        if content is None or fault == "missing":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        half = len(content) // 2
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", "text/plain" if fault == "mistyped" else content_type(name)
        )
        self.send_header("Content-Length", str(half if fault == "truncated" else len(content)))
        self.end_headers()
        if self.command == "HEAD":
            return
        self.wfile.write(content[:half])
        if fault == "held":
            host.release.wait()
        if fault not in ("dropped", "truncated"):
            self.wfile.write(content[half:])


class PlainHost(SiteServer):
    """A host with no compression and no cache headers, which can get files wrong.

    `faults` maps the end of a path to one of:
      missing    404
      refused    the connection closes with no answer
      dropped    the connection closes half-way
      truncated  the host has only the first half, as after a broken upload
      moved      a redirect to the same file under /new/
      mistyped   sent as text/plain
      held       the second half waits for `release.set()`

    If `tuned`, it compresses the other files and lets them be cached, as `serve` does.
    """

    def __init__(self, faults: dict[str, str] | None = None, *, tuned: bool = False) -> None:
        super().__init__(0, PlainHandler)
        self.tuned = tuned
        self.faults = faults or {}
        self.requests: list[str] = []
        self.release = threading.Event()

    def server_close(self) -> None:
        self.release.set()
        super().server_close()
