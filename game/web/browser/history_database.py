"""The history of finished games, in IndexedDB. Its layout is in docs/formats.md."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js
from pyscript import window

from game.app.storage import schema
from game.app.storage.history import (
    BATCH,
    LOST_DATABASE,
    DatabaseError,
    LostDatabaseError,
    NewerDatabaseError,
)
from game.app.storage.store import NEWER_DATA
from game.formats.history import read_summary
from game.formats.stored import NewerVersionError
from game.results.summary import Summary
from game.text import Words
from game.web.browser.dom import DomEvent, options

NAME = "minesweeper"
STORES = ("games", "replays", "reviews")
_UNUSABLE = Words(
    "Your games cannot be stored or read, because this browser’s storage is blocked or full."
)


class BrowserDatabase:
    """A `HistoryDatabase`, whose methods are described there."""

    def __init__(self) -> None:
        self.damaged = self.newer = 0  # rows passed over by the last whole reading
        self._database: Any = None
        self._asked_to_keep = False
        self._give_way = create_proxy(self._close)

    async def add(self, entries: Sequence[tuple[Summary, str]]) -> int:
        with _explained():
            # `add` and not `put`: the first summary stands, even if two tabs store it at once.
            games = await self._store("games", "readwrite")
            replays = games.transaction.objectStore("replays")
            added = []
            for summary, replay in entries:
                added.append(games.add(options(**schema.game_row(summary))))
                added[-1].onerror = _IGNORE_DUPLICATE
                replays.put(replay, summary.id)
            await _ended(games.transaction, "complete")
        there = [game for (game, _), request in zip(entries, added, strict=True) if request.error]
        return len(entries) - len(there) + (await self._repair(there) if there else 0)

    async def summary(self, name: str) -> Summary | None:
        with _explained():
            rows = await _result((await self._store("games")).getAll(name))
        return next(iter(self._read(rows, counting=False)), None)

    async def newest(self, count: int) -> list[Summary]:
        return await self._from_index("order", None, count)

    async def fastest(self, category: str, count: int) -> list[Summary]:
        bounds = (to_js([category, time]) for time in (0, float("inf")))
        return await self._from_index("best", window.IDBKeyRange.bound(*bounds), count)

    async def dailies(self) -> list[Summary]:
        return await self._from_index("daily", None, 2**31 - 1)

    async def everything(self) -> AsyncIterator[tuple[list[Summary], float]]:
        self.damaged = self.newer = 0
        with _explained():
            keys = await _result((await self._store("games")).getAllKeys())
            for first in range(0, len(keys), BATCH):
                span = window.IDBKeyRange.bound(
                    keys[first], keys[min(first + BATCH, len(keys)) - 1]
                )
                rows = await _result((await self._store("games")).getAll(span))
                yield self._read(rows, counting=True), min((first + BATCH) / len(keys), 1)

    async def replays(self, ids: Sequence[str]) -> list[str]:
        return await self._texts("replays", ids)

    async def reviews(self, ids: Sequence[str]) -> list[str]:
        return await self._texts("reviews", ids)

    async def cache_reviews(self, texts: Mapping[str, str]) -> None:
        with _explained():
            store = await self._store("reviews", "readwrite")
            for name, text in texts.items():
                store.put(text, name)
            await _ended(store.transaction, "complete")

    async def delete(self, name: str | None) -> None:
        with _explained():
            transaction = (await self._store("games", "readwrite")).transaction
            for store in map(transaction.objectStore, STORES):
                store.clear() if name is None else store.delete(name)
            await _ended(transaction, "complete")

    def keep(self) -> None:
        storage = getattr(window.navigator, "storage", None)
        if storage and hasattr(storage, "persist") and not self._asked_to_keep:
            self._asked_to_keep = True  # Firefox prompts, so ask once a visit.
            storage.persist()

    async def _repair(self, summaries: list[Summary]) -> int:
        """Put these in place of their stored rows where those are damaged, and count them."""
        rows = await self._values("games", [summary.id for summary in summaries])
        repairs = [game for game, row in zip(summaries, rows, strict=True) if _is_damaged(row)]
        with _explained():
            games = await self._store("games", "readwrite")
            for summary in repairs:
                games.put(options(**schema.game_row(summary)))
            await _ended(games.transaction, "complete")
        return len(repairs)

    async def _texts(self, name: str, ids: Sequence[str]) -> list[str]:
        return [text if isinstance(text, str) else "" for text in await self._values(name, ids)]

    async def _values(self, name: str, ids: Sequence[str]) -> list[Any]:
        with _explained():
            store = await self._store(name)
            requests = list(map(store.get, ids))
            await _ended(store.transaction, "complete")
        return [each.result for each in requests]

    async def _from_index(self, index: str, span: Any, count: int) -> list[Summary]:
        with _explained():
            rows = await _result((await self._store("games")).index(index).getAll(span, count))
        return self._read(rows, counting=False)

    def _read(self, rows: Any, *, counting: bool) -> list[Summary]:
        summaries = []
        # One string crosses to Python far faster than a proxy for each row.
        for row in json.loads(window.JSON.stringify(rows, to_js(["summary"]))):
            try:
                summaries.append(read_summary(str(row.get("summary"))))
            except NewerVersionError:
                self.newer += counting
            except ValueError:
                self.damaged += counting
        return summaries

    async def _store(self, name: str, mode: str = "readonly") -> Any:
        if self._database is not None:
            # Safari may close a background tab's connection, so one that refuses is replaced.
            with suppress(JsException):
                return self._database.transaction(to_js(STORES), mode).objectStore(name)
        request = window.indexedDB.open(NAME, len(schema.VERSIONS))
        request.onupgradeneeded = _ON_UPGRADE
        database = self._database = await _result(request)
        database.onversionchange = database.onclose = self._give_way
        return database.transaction(to_js(STORES), mode).objectStore(name)

    def _close(self, event: DomEvent) -> None:
        """Another tab wants to upgrade the database, or the browser has dropped the connection."""
        event.target.close()
        self._database = None


def _is_damaged(row: Any) -> bool:
    try:
        return row is not None and not read_summary(str(getattr(row, "summary", None)))
    except ValueError as error:
        return not isinstance(error, NewerVersionError)


def _upgrade(event: DomEvent) -> None:
    changes = schema.changes_since(event.oldVersion)
    _apply(iter(changes), event.target.result, event.target.transaction)


def _apply(changes: Iterator[schema.Change], database: Any, transaction: Any) -> None:
    """The browser ends an idle transaction, so this goes on from callbacks and never awaits."""
    for change in changes:
        if isinstance(change, schema.AddStore):
            key = {"keyPath": change.key} if change.key else {}
            database.createObjectStore(change.store, options(**key))
        elif isinstance(change, schema.AddIndex):
            transaction.objectStore(change.store).createIndex(change.field, change.field)
        else:
            store = transaction.objectStore(change.store)
            _rewrite(store, change, lambda: _apply(changes, database, transaction))
            return


def _rewrite(store: Any, change: schema.RewriteRows, then: Callable[[], None]) -> None:
    def on_rows(event: DomEvent) -> None:
        try:
            for row in event.target.result:
                with suppress(ValueError):
                    store.put(options(**change.rewrite(row.to_py())))
            then()
        except BaseException:
            store.transaction.abort()
            raise

    store.getAll().onsuccess = create_once_callable(on_rows)


def _ignore_duplicate(event: DomEvent) -> None:
    if event.target.error.name == "ConstraintError":
        event.preventDefault()  # Or the whole transaction would abort.


_ON_UPGRADE = create_proxy(_upgrade)
_IGNORE_DUPLICATE = create_proxy(_ignore_duplicate)


async def _result(request: Any) -> Any:
    await _ended(request, "success")
    return request.result


async def _ended(work: Any, success: str) -> None:
    """Wait for a request or a transaction. A transaction that fails always ends by aborting."""
    ending: asyncio.Future[str] = asyncio.Future()
    handlers = [f"on{success}", "onabort" if success == "complete" else "onerror"]
    listener = create_proxy(lambda event: None if ending.done() else ending.set_result(event.type))
    for handler in handlers:
        setattr(work, handler, listener)
    try:
        if await ending != success:
            if work.error and work.error.name == "VersionError":
                raise NewerDatabaseError(NEWER_DATA)
            raise _failure(work.error.message if work.error else "")
    finally:
        for handler in handlers:
            setattr(work, handler, None)
        listener.destroy()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # Blocked storage may be missing altogether.
        raise _failure(str(error)) from error


def _failure(message: str) -> DatabaseError:
    # Only WebKit's words tell this from any other UnknownError (WebKit bug 277615).
    if "Indexed Database server" in message:
        return LostDatabaseError(LOST_DATABASE)
    return DatabaseError(_UNUSABLE)
