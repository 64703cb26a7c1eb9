import gzip
import socket

import pytest

from game.build.errors import CommandError
from game.cli import server
from tests.support.web.hosts import get, serving

WASM = "runtime/0123456789ab/a.wasm"
SITE = {"index.html": b"page", WASM: b"binary", "a.mjs": b"module"}


@pytest.fixture
def url():
    with serving(SITE) as url:
        yield url


def test_the_page_is_always_checked_and_a_release_never(url):
    page, wasm = get(url + "?query"), get(url + WASM)
    assert (page.body, page.headers["Cache-Control"]) == (b"page", "no-cache")
    assert "immutable" in wasm.headers["Cache-Control"]


def test_sends_the_types_that_browsers_insist_on(url):
    assert get(url + WASM).headers["Content-Type"] == "application/wasm"
    assert get(url + "a.mjs").headers["Content-Type"].startswith("text/javascript")


def test_compresses_only_for_those_who_ask(url):
    assert get(url + WASM).body == b"binary"
    assert gzip.decompress(get(url + WASM, {"Accept-Encoding": "gzip, br"}).body) == b"binary"


@pytest.mark.parametrize("path", ["absent", "../../pyproject.toml", "runtime/"])
def test_serves_nothing_but_the_site(url, path):
    assert get(url + path).status == 404


def test_a_busy_usual_port_is_passed_over(monkeypatch):
    with server.listen(0) as busy:
        monkeypatch.setattr(server, "USUAL_PORTS", [busy.port])
        with server.listen(None) as second:
            assert second.port != busy.port
            assert second.server_address[0] == "127.0.0.1"


def test_a_busy_port_that_was_asked_for_is_an_error():
    with server.listen(0) as busy, pytest.raises(CommandError, match=f"port {busy.port}: "):
        server.listen(busy.port)


def test_a_port_held_on_every_address_is_busy_where_the_system_would_share_it(monkeypatch):
    monkeypatch.setattr(server, "HIDES_BUSY_PORTS", True)
    monkeypatch.setattr(server.SiteServer, "__init__", lambda self, port: None)  # It always binds.
    with socket.socket() as other:
        other.bind(("", 0))
        port = other.getsockname()[1]
        with pytest.raises(CommandError, match="it is busy"):
            server.listen(port)
    assert isinstance(server.listen(port), server.SiteServer)
