"""Saves each game as it goes, so that no tab loses another's. The rules:

1. A game has one slot, which every tab that shows it shares.
2. A tab that is behind its slot writes nothing until it moves. If only it has moved, the slot is
   its own again; if another has too, it goes on in a new slot, and both games are kept.
3. Starting another game never removes an unfinished one. That is put aside, if this tab played it.
4. A reload opens the tab's own slot. A new tab opens the latest unfinished game not put aside.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.app.storage import given_up
from game.app.storage.slot import SETUP, Slot, stored_slots
from game.app.storage.store import NEWER_DATA, Store
from game.formats.setup import Label, Setup, read_setup, write_setup
from game.formats.stored import NewerVersionError
from game.play.game import Game
from game.play.record import Kind, Record
from game.results.daily import daily_date
from game.text import Words

TAB_SLOT = "slot"
TAB_PLAYED_IN = "played-in"
MAX_SLOTS = 6  # of games that are over or untouched, which only a reload needs
MAX_UNFINISHED = 20  # put aside; as many again may have been left open
MAX_UNFINISHED_SIZE = 1_000_000  # characters, for each of those; browsers store about 5,000,000
ALWAYS_KEPT = 2  # the latest, however large or little played
WORTH_A_NOTICE = 10_000  # milliseconds played, in a game that is dropped for room
LEFT_FOR_GOOD = 6 * 3_600_000  # milliseconds without a move, after which no tab is still playing
# These are not moves, but they stop the clock or make the game unranked.
_CHANGE_THE_LABEL = (Kind.AWAY, Kind.PAUSE, Kind.HINT, Kind.ODDS, Kind.RETRY)


class Unfinished(NamedTuple):
    slot: str
    label: Label


class Saves:
    """`store` is shared by all tabs; `tab` is this tab's own. Later slot names must sort later."""

    def __init__(
        self,
        store: Store,
        tab: Store,
        new_slot_name: Callable[[], str],
        now: Callable[[], int],
    ) -> None:
        self.on_copied: Callable[[Record], None] = lambda record: None  # two tabs have both moved
        self._store = store
        self._tab = tab
        self._new_slot_name = new_slot_name
        self._now = now
        self._slot = Slot(store, "")
        self._written_here = False  # by this page, and not by a tab that it is a duplicate of

    @property
    def slot(self) -> str:
        """The name of the slot that this tab's game is in."""
        return self._slot.name

    @property
    def has_gap(self) -> bool:
        """This game was played further than its save shows, so the player has seen ahead."""
        return self._slot.has_gap

    def load(self) -> Game | None:
        """This tab's game, or else the latest unfinished one that was not put aside."""
        slots, own = stored_slots(self._store), self._tab.get(TAB_SLOT)
        if own and any(slot.name == own for slot in slots):
            return self._open(own)
        left_open = [
            (label.moved_at if label else 0, slot.name)
            for slot in slots
            if slot.unfinished and not ((label := slot.label()) and label.aside)
        ]
        return self._open(max(left_open)[1]) if left_open else None

    def catch_up(self) -> Game | None:
        """This tab's game as another tab has left it; None if no other has touched it."""
        slot = self._slot
        return self._open(slot.name) if slot.changed_elsewhere and slot.exists else None

    def unfinished(self) -> list[Unfinished]:
        """The unfinished games other than this tab's, latest first."""
        games = []
        for slot in stored_slots(self._store):
            if slot.name != self.slot and slot.unfinished and (label := self._label_of(slot)):
                games.append(Unfinished(slot.name, label))
        return sorted(games, key=lambda game: (game.label.moved_at, game.slot), reverse=True)

    def take_up(self, slot: str) -> Game | None:
        """Leave this tab's game for an unfinished one. None, and no change, if that has gone."""
        left, written = self._slot, self._written_here
        if slot == left.name or not Slot(self._store, slot).unfinished:
            return None
        if game := self._open(slot):
            self._leave(left, written_here=written)
            self._claim(game)
        return game

    def discard(self, name: str) -> Callable[[], bool]:
        """Remove an unfinished game, at the player's wish.

        Returns what brings it back, and says whether there was room to.
        """
        if name == self.slot:
            return lambda: True
        slot = Slot(self._store, name)
        contents, label = slot.contents(), slot.label()
        self._drop(slot)

        def bring_back() -> bool:
            # A tab that still showed the game may have saved it again.
            back = slot.exists or self._store.put_new(contents)
            if back and label:
                given_up.take_back(self._store, label)
            return back

        return bring_back

    def begin(self, game: Game) -> None:
        """Save a new game, in a new slot."""
        self._leave(self._slot, written_here=self._written_here)
        self._use(Slot(self._store, self._new_slot_name()))
        self._make_room()
        self.save(game, moved=False)

    def save(self, game: Game, *, moved: bool) -> None:
        """Store what is new. `moved` says whether the board has just changed."""
        if self._slot.changed_elsewhere:
            if moved:
                self._take_over_or_copy(game.record)
            elif self._slot.exists or not (game.untouched or game.over):
                return  # Merely closing a stale copy must not bring back a game that has moved on.
            else:
                self._slot = Slot(self._store, self.slot)
        claiming = moved or not self._slot.begun
        self._slot.write(game.record)
        if claiming:
            self._claim(game)
        elif game.record.events[-1:] and game.record.events[-1].kind in _CHANGE_THE_LABEL:
            self._update_label(game)

    def setup(self) -> Setup:
        """How this game was last set up: in this tab, or else in any."""
        for store in (self._tab, self._store):
            with suppress(ValueError):
                return read_setup(store.get(SETUP + self.slot) or "")
        return Setup()

    def save_setup(self, setup: Setup) -> None:
        self._tab.put(SETUP + self.slot, write_setup(setup))
        if self._slot.exists:
            self._store.put(SETUP + self.slot, write_setup(setup))

    def _open(self, name: str) -> Game | None:
        slot = Slot(self._store, name)
        try:
            game = Game(slot.read())
        except NewerVersionError:
            self._store.report(NEWER_DATA)
            return None
        except ValueError:
            self._store.report(
                Words(
                    "Your saved game was damaged and could not be resumed. It has been set aside, "
                    "not deleted, and this is a new game."
                )
            )
            if self._store.set_aside(slot.keys()):
                slot.remove()
            return None
        if game.untouched and not (slot.marked_complete or game.record.known):
            slot.remove()  # It may have been played while storage was full. Any other will do.
            return None
        self._use(slot)
        if (label := slot.label()) and label.aside:  # by a duplicate of this tab
            slot.set_label(label._replace(aside=False))
        elif not label:
            slot.write(game.record)  # marks it complete before it gets a label
            slot.set_label(self._describe(game))
        return game

    def _use(self, slot: Slot) -> None:
        self._tab.remove(key for key in self._tab.keys(SETUP) if key != SETUP + slot.name)
        self._slot, self._written_here = slot, False
        self._tab.put(TAB_SLOT, slot.name)

    def _claim(self, game: Game) -> None:
        if not self._written_here:
            self._written_here = True
            self._tab.put(TAB_PLAYED_IN, self.slot)
        self._slot.set_label(self._describe(game))
        if game.over:
            self._put_copies_aside(game.record)

    def _update_label(self, game: Game) -> None:
        if (label := self._slot.label()) and (now := self._describe(game)):
            self._slot.set_label(label._replace(time=now.time, unranked=now.unranked))

    def _leave(self, slot: Slot, *, written_here: bool) -> None:
        if slot.changed_elsewhere:
            return
        if label := slot.label():
            played_here = self._tab.get(TAB_PLAYED_IN) == slot.name
            if played_here or self._now() - label.moved_at > LEFT_FOR_GOOD:
                slot.set_label(label._replace(aside=True))
        elif written_here and not slot.unfinished:
            slot.remove()

    def _take_over_or_copy(self, record: Record) -> None:
        name = self.slot
        if self._slot.exists and self._another_has_moved(record):
            name = self._new_slot_name()
            self.on_copied(record)
        setup = self.setup()
        self._use(self._slot.start_again(name))
        self._tab.put(SETUP + name, write_setup(setup))

    def _another_has_moved(self, ours: Record) -> bool:
        try:
            theirs = Slot(self._store, self.slot).read()
        except ValueError:
            return True  # It is not ours to write over.
        pairs = enumerate(zip(theirs.events, ours.events[:-1], strict=False))
        shortest = min(len(theirs.events), len(ours.events) - 1)
        shared = next((index for index, (a, b) in pairs if a != b), shortest)
        game = Game(theirs.up_to(shared))
        return any(game.apply(event).cells or game.needs_layout for event in theirs.events[shared:])

    def _put_copies_aside(self, record: Record) -> None:
        """A game that has just ended must not greet the next visit as a copy from another tab."""
        for name, label in self.unfinished() if record.rules.seed is not None else ():
            if label.rules == record.rules:
                Slot(self._store, name).set_label(label._replace(aside=True))

    def _make_room(self) -> None:
        spare = [slot for slot in stored_slots(self._store) if not slot.unfinished]
        for slot in spare[: 1 - MAX_SLOTS]:
            if slot.readable:
                slot.remove()
        games = self.unfinished()
        for aside in (True, False):
            self._drop_least_played([game for game in games if game.label.aside == aside])

    def _drop_least_played(self, games: list[Unfinished]) -> None:
        size = 0
        ranked = games[:ALWAYS_KEPT] + sorted(games[ALWAYS_KEPT:], key=lambda g: -g.label.time)
        for place, (name, label) in enumerate(ranked):
            slot = Slot(self._store, name)
            size += slot.size
            if place >= MAX_UNFINISHED or (place >= ALWAYS_KEPT and size > MAX_UNFINISHED_SIZE):
                self._drop(slot)
                if label.time >= WORTH_A_NOTICE:
                    self._store.report(
                        Words(
                            "There was no room for every unfinished game, so the least played one "
                            "was removed."
                        )
                    )

    def _drop(self, slot: Slot) -> None:
        if label := slot.label():
            given_up.note(self._store, label)
        slot.remove()

    def _label_of(self, slot: Slot) -> Label | None:
        """One that is missing, as the first release's are, is made from the game."""
        if label := slot.label():
            return label
        with suppress(ValueError):
            record = slot.read()
            slot.write(record)
            label = self._describe(Game(record))
            slot.set_label(label)
        return label

    def _describe(self, game: Game) -> Label | None:
        if game.untouched or game.over:
            return None
        record, played = game.record, game.elapsed(game.time)
        label = Label(record.rules, daily_date(record), game.percent_cleared, played, self._now())
        return label._replace(unranked=record.known or bool(game.help_used))
