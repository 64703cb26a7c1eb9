"""The rules in saves.py, against any run of things that a player can do with tabs."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.app.storage.slot import stored_slots
from game.app.storage.store import Store
from game.formats.links.link import read_link
from game.play.game import Game
from tests.support.games import Device, picture

TABS = st.integers(0, 3)
MOST_STEPS = 20  # too few to reach the limit on unfinished games


def moves_of(game):
    """What identifies a game's progress: its board, and the moves that changed it."""
    again = Game(game.record.up_to(0))
    moves = (event[1:] for event in game.record.events if again.apply(event).cells)
    return (game.record.rules.seed, *moves)


class Tabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.device = Device()
        self.tabs = []  # each a session, and the tab's own storage
        self.unfinished = set()  # the furthest that each line of play has come
        self.ended = set()

    def load(self, own):
        session = self.device.open(own)
        self.tabs.append((session, own))
        return session

    def pick(self, number):
        self.device.now += 1000
        return self.tabs[number % len(self.tabs)]

    def moved(self, session, before):
        if (after := moves_of(session.game)) != before:
            self.unfinished.discard(before)
            if session.game.over:
                self.ended.add(after)
            elif not session.game.untouched:
                self.unfinished.add(after)

    @initialize()
    def begin(self):
        self.load({})
        self.play(0, 0)

    @rule()
    def open_tab(self):
        game = self.load({}).game
        assert not game.over
        if not game.untouched:  # It must be as far on as that game was ever played.
            assert self.is_kept(moves_of(game), self.unfinished)

    @precondition(lambda self: self.tabs)
    @rule(number=TABS)
    def duplicate(self, number):
        self.load(dict(self.pick(number)[1]))

    @precondition(lambda self: self.tabs)
    @rule(number=TABS, choice=st.integers(0, 80))
    def play(self, number, choice):
        session, _ = self.pick(number)
        game, before = session.game, moves_of(session.game)
        layout, cells = game.record.layout, [divmod(index, 9) for index in range(81)]
        safe = [c for c in cells if game.field.can_open(c) and not (layout and layout.has_mine(c))]
        if safe:
            session.open_or_chord(
                game.record.start
                if game.untouched and game.record.start
                else safe[choice % len(safe)]
            )
            self.moved(session, before)

    @precondition(lambda self: self.tabs)
    @rule(number=TABS)
    def lose(self, number):
        session, _ = self.pick(number)
        if layout := session.game.record.layout:
            before = moves_of(session.game)
            session.open_or_chord(next(iter(layout.mines())))
            self.moved(session, before)

    @precondition(lambda self: self.tabs)
    @rule(number=TABS, seed=st.none() | st.integers(1, 3))
    def start_another(self, number, seed):
        session, _ = self.pick(number)
        if seed:
            session.open_link(read_link(f"#level=beginner&seed={seed}&start=4,4"))
        else:
            session.new_game()

    @precondition(lambda self: self.tabs)
    @rule(number=TABS, choice=st.integers(0, 5))
    def take_up(self, number, choice):
        session, _ = self.pick(number)
        if games := session.saves.unfinished():
            slot, label = games[choice % len(games)]
            assert session.take_up(slot)
            assert (session.game.record.rules, session.game.over) == (label.rules, False)

    @precondition(lambda self: self.tabs)
    @rule(number=TABS)
    def leave_and_return(self, number):
        session, _ = self.pick(number)
        session.set_away(True)
        session.set_away(False)

    @precondition(lambda self: self.tabs)
    @rule(number=TABS, crash=st.booleans(), reload=st.booleans())
    def close(self, number, crash, reload):
        session, own = tab = self.pick(number)
        self.tabs = [other for other in self.tabs if other is not tab]
        if not crash:
            session.set_away(True)
        if reload:
            game, was = self.load(own).game, moves_of(session.game)
            # Its own game, as far on as it or a tab that shares it has played.
            if len(was) > 1 and not session.game.over:
                assert moves_of(game)[: len(was)] == was, (picture(game), picture(session.game))

    @staticmethod
    def is_kept(moves, games):
        return any(other[: len(moves)] == moves for other in games)

    @invariant()
    def no_unfinished_game_is_lost(self):
        slots = stored_slots(Store(self.device.storage, self.device.notices.append))
        on_offer = {moves_of(Game(slot.read())) for slot in slots if slot.unfinished}
        for moves in self.unfinished:
            assert self.is_kept(moves, on_offer | self.ended)
        assert not on_offer & self.ended
        assert self.device.notices == []


TestTabs = Tabs.TestCase
TestTabs.settings = settings(max_examples=75, stateful_step_count=MOST_STEPS, deadline=None)
