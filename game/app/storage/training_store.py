"""Keeps what training remembers. Each change reads it afresh, so that two tabs add up."""

from collections.abc import Callable
from os import urandom

from game.app.storage.store import NEWER_DATA, Store
from game.formats.stored import NewerVersionError
from game.text import Words
from game.training.memory import Training
from game.training.stored import read_training, write_training

KEY = "training"


class TrainingStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unstored: Training | None = None  # While storage fails, this visit still counts.
        self._writable = True

    def read(self) -> Training:
        stored, self._writable = Training(), True
        try:
            if (text := self._store.get(KEY)) is not None:
                stored = read_training(text)
        except NewerVersionError:
            self._store.report(NEWER_DATA)
            self._writable = False
        except ValueError:
            self._store.report(
                Words(
                    "Your training data was damaged, so it was set aside. Your games are unharmed."
                )
            )
            self._writable = self._store.set_aside([KEY])
        return self._unstored.merged(stored) if self._unstored else stored

    def change(self, change: Callable[[Training], Training]) -> Training:
        training = self.read()
        changed = change(training._replace(device=training.device or urandom(6).hex()))
        stored = self._writable and self._store.put(KEY, write_training(changed))
        self._unstored = None if stored else changed
        return changed
