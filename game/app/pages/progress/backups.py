"""Backs up, restores, exports and deletes the history. Each action waits for the one before."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from game.app.pages.new_games import superseded, without_copies
from game.app.pages.services import Services
from game.app.storage import carried_games, given_up, last_backup, seen_boards
from game.app.storage.drafts import Drafts
from game.app.storage.history import BATCH
from game.app.storage.store import HISTORY_CHANGED
from game.app.storage.training_store import TrainingStore
from game.app.tasks import Progress, spawn
from game.app.worker import jobs
from game.formats.backup import Backup, Entry, check_file_size, write_backup
from game.formats.history import write_csv
from game.results.daily import daily_board, date_of
from game.results.summary import Summary
from game.text import InputError, Words
from game.training.memory import Training
from game.training.stored import read_training, write_training


class Backups:
    """`changed` is called after each action, and `notes` then says what it did."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.notes: list[Words] = []
        self._services = services
        self._history = services.recorder.history
        self._changed = changed
        self._progress = progress
        self._turn = asyncio.Lock()
        self._failed_copies = 0

    def back_up(self) -> None:
        self._queue(self._back_up)

    def export(self) -> None:
        self._queue(partial(self._save_copy, self._csv, "csv"))

    def restore(self, size: int, read: Callable[[], Awaitable[bytes]]) -> None:
        """Add the games of a backup file, which has `size` bytes, and take its settings."""
        self._queue(partial(self._restore, size, read))

    def delete(self, name: str | None) -> None:
        """One game, or with None all of them."""
        self._queue(partial(self._delete, name, self._failed_copies))

    def _queue(self, action: Callable[[], Awaitable[None]]) -> None:
        async def in_turn() -> None:
            async with self._turn:
                try:
                    await action()
                except InputError as error:
                    self._services.report(error)
                finally:
                    self._changed()

        if not self._turn.locked():
            self.notes = []
        spawn(in_turn())

    async def _delete(self, name: str | None, failed_copies: int) -> None:
        if self._failed_copies > failed_copies:  # The player was counting on that copy.
            self.notes.append(
                Words(
                    "Nothing was deleted, because the copy that you asked for first could not be "
                    "made."
                )
            )
        else:
            await self._history.delete(name)
            if name is None:
                self._services.store.remove([given_up.KEY])
            training = TrainingStore(self._services.store)
            if (old := training.read()) != old.without_game(name):
                training.change(lambda old: old.without_game(name))
            self._tell_other_tabs()

    def _tell_other_tabs(self) -> None:
        """They hear of changes to the store, but not of those to the database."""
        self._services.store.put(HISTORY_CHANGED, "")
        self._services.store.remove([HISTORY_CHANGED])

    async def _back_up(self) -> None:
        store, now = self._services.store, self._services.now()
        await self._save_copy(self._backup, "jsonl")
        last_backup.change(store, made_at=now, answers=TrainingStore(store).read().rating().answers)

    async def _save_copy(self, write: Callable[[], Awaitable[str]], extension: str) -> None:
        try:
            text = await write()
        except Exception:
            self._failed_copies += 1
            raise
        name = f"minesweeper-{date_of(self._services.now())}.{extension}"
        self._services.save_file(text.encode(), name)

    async def _summaries(self) -> tuple[list[Summary], dict[str, str]]:
        """Every game, oldest first; and by id the replays of those that the database lacks."""
        database = await self._history.database()
        waiting = self._history.waiting()
        games = {game.id: game async for batch, _ in database.everything() for game in batch}
        unstored = {game.id: replay for game, replay in waiting if game.id not in games}
        games = {game.id: game for game, _ in waiting} | games
        return sorted(games.values(), key=lambda game: game.finished_at), unstored

    async def _csv(self) -> str:
        games, _ = await self._summaries()
        return write_csv(games)

    async def _backup(self) -> str:
        services, database = self._services, await self._history.database()
        games, unstored = await self._summaries()
        left_out = database.damaged + database.newer
        entries: list[Entry] = []
        for first in range(0, len(games), BATCH):
            batch = games[first : first + BATCH]
            replays = zip(batch, await database.replays([game.id for game in batch]), strict=True)
            entries += [(game, unstored.get(game.id, replay)) for game, replay in replays]
        # One damaged game would make the whole file impossible to restore.
        sound = await services.jobs.run(jobs.SOUND_ENTRIES(entries), self._progress)
        training = TrainingStore(services.store).read().portable
        services.session.saves.unfinished()  # gives a label to any game that lacks one
        unfinished, unreadable = carried_games.everything(services.store)
        backup = Backup(
            services.session.preferences.settings,
            [entries[index] for index in sound],
            seen_boards.entries(services.store),
            given_up.counts(services.store),
            write_training(training) if training != Training() else "",
            Drafts(services.store).everything(),
            unfinished,
        )
        text = write_backup(backup)
        self.notes.append(Words("Games backed up: {count:,}.", count=len(sound)))
        if unfinished:
            self.notes.append(Words("Unfinished games: {count:,}.", count=len(unfinished)))
        if left_out := left_out + unreadable + len(entries) - len(sound):
            self.notes.append(Words("Unreadable games left out: {count:,}.", count=left_out))
        return text

    async def _restore(self, size: int, read: Callable[[], Awaitable[bytes]]) -> None:
        services = self._services
        try:
            check_file_size(size)
            backup = await services.jobs.run(jobs.BACKUP_FILE(await read()), self._progress)
        except InputError as error:
            raise InputError("Nothing was restored. {reason}", reason=error) from None
        # The first release's backups do not list the boards seen, but their games tell of most.
        endings = [
            f"{daily_board(game.daily)[0].seed}:{game.id}"
            for game in sorted((game for game, _ in backup.entries), key=lambda g: g.finished_at)
            if game.daily
        ]
        seen_boards.merge(services.store, [*endings, *backup.seen])
        given_up.merge(services.store, backup.given_up)
        database, added = await self._history.database(), 0
        entries = await without_copies(services, backup.entries)
        copies = await superseded(services, entries)
        for first in range(0, len(entries), BATCH):
            added += await database.add(entries[first : first + BATCH])
        await self._drop_copies(copies)
        added -= len(set(copies.values()))
        services.restore_settings(backup.settings)
        self._restore_training(backup.training)
        if left_out := Drafts(services.store).merge(backup.drafts):
            self.notes.append(
                Words(
                    "{n} draft of code stayed in the file, because this browser has other code "
                    "for the same exercise.",
                    "{n} drafts of code stayed in the file, because this browser has other code "
                    "for the same exercise.",
                    n=left_out,
                )
            )
        already = len(backup.entries) - added
        self.notes.append(
            Words(
                "Games added: {added:,}. Already here: {already:,}.", added=added, already=already
            )
        )
        self._restore_unfinished(backup)
        self._tell_other_tabs()

    async def _drop_copies(self, originals: dict[str, str]) -> None:
        """Delete imported games, now that their originals are here. Their puzzles stay."""
        for name in originals:
            await self._history.delete(name)
        training = TrainingStore(self._services.store)
        if (old := training.read()) != old.with_games_renamed(originals):
            training.change(lambda old: old.with_games_renamed(originals))

    def _restore_unfinished(self, backup: Backup) -> None:
        store, on_show = self._services.store, self._services.session.saves.slot
        added, left_out = carried_games.merge(store, backup.unfinished, on_show)
        if added:
            self.notes.append(Words("Unfinished games added: {count:,}.", count=added))
        if left_out:
            self.notes.append(
                Words("Unfinished games that found no room: {count:,}.", count=left_out)
            )

    def _restore_training(self, text: str) -> None:
        try:
            if text:
                theirs = read_training(text)
                TrainingStore(self._services.store).change(lambda ours: ours.merged(theirs))
        except ValueError:
            self.notes.append(
                Words("The backup’s training data could not be read, and was left out.")
            )
