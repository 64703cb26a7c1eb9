"""The picker's controller: which game to play next, and the offer of today's board."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from game.app.pages.names import LEVEL_NAMES
from game.app.pages.services import Services
from game.app.tasks import LatestTask
from game.play.record import Record
from game.play.rules import (
    GRADES,
    GUESS_RULES,
    LEVELS,
    Rules,
    checked_choice,
    checked_size,
    checked_stickiness,
)
from game.results.daily import daily_date, daily_streak, date_of, first_tries, why_it_does_not_count
from game.results.summary import Summary
from game.text import Words, say, sentences

_SIZE = ("rows", "cols", "mines")
_MAIN_LEVELS = ("beginner", "intermediate", "expert")  # Any other size is under "more".
_TRIED = {
    None: Words("Cleared, and today counts."),
    "lost": Words("Lost, so today does not count."),
    "assisted": Words("A win with help does not count."),
    "known": Words("Not a first try, so it does not count."),
    "late": Words("It was not begun on its own day, so it does not count."),
}


def game_name(record: Record) -> tuple[str, str]:
    """A game's level or size, and its kind if that is not the plain one."""
    rules = record.rules
    if daily_date(record):
        return say("Daily"), ""
    name = say("{cols} × {rows}", cols=rules.cols, rows=rules.rows)
    if rules.level:
        name = say(LEVEL_NAMES[rules.level])
    if rules.guesses:
        return name, say("Fair guesses") if rules.guesses == "fair" else say("Strict guesses")
    if rules.no_guess:
        return name, say("No-guess")
    return name, "" if rules.terrain is None else say("Terrain")


class Picker:
    """`streak` is None until it has been read from the history."""

    def __init__(self, services: Services, changed: Callable[[], None]) -> None:
        self.streak: int | None = None
        self.tries: dict[str, Summary] = {}  # by date
        self._services = services
        self._changed = changed
        self._reading = LatestTask(services.report)

    @property
    def today(self) -> str:
        return date_of(self._services.now())

    @property
    def chip_words(self) -> str:
        return (
            say("Daily board · {days}-day streak", days=self.streak)
            if self.streak
            else say("Daily board")
        )

    @property
    def daily_words(self) -> str:
        """Why to play today's board, or whether its try counted."""
        if tried := self.tries.get(self.today):
            outcome = _TRIED[why_it_does_not_count(tried, ())]
            return sentences(outcome, say("A new one comes at midnight, UTC."))
        return (
            say("Keep your {days}-day streak.", days=self.streak)
            if self.streak
            else say("The same for everyone. One try, and no need to guess.")
        )

    def choice(self) -> dict[str, str]:
        """The form's fields, as they stand when it opens."""
        session = self._services.session
        settings, rules = session.preferences.settings, Rules(*session.next_size)
        kinds = (kind for kind in ("no_guess", "terrain", "guesses") if getattr(settings, kind))
        return {
            "level": rules.level if rules.level in _MAIN_LEVELS else "more",
            **{name: str(value) for name, value in zip(_SIZE, rules.size, strict=True)},
            "kind": next(kinds, "plain"),
            "guesses": settings.guesses or GUESS_RULES[0],
            "grade": settings.grade,
            "stickiness": str(settings.stickiness),
        }

    def play(self, fields: Mapping[str, str]) -> None:
        """Begin the game that the fields describe. An InputError changes nothing."""
        size = LEVELS.get(fields["level"]) or checked_size(*(fields[name] for name in _SIZE))
        rule = fields["guesses"] if fields["kind"] == "guesses" else None
        session = self._services.session
        session.preferences.change(
            guesses=Rules(*size, guesses=rule).checked().guesses or "",
            no_guess=fields["kind"] == "no_guess",
            terrain=fields["kind"] == "terrain",
            grade=checked_choice("grade", fields["grade"], GRADES),
            stickiness=checked_stickiness(fields["stickiness"]),
        )
        session.new_game(size)

    def read_streak(self) -> None:
        self._reading.start(self._read())

    async def _read(self) -> None:
        from game.app.storage.history import DatabaseError  # late, to keep it out of start-up

        dailies = []
        with suppress(DatabaseError):
            dailies = await (await self._services.recorder.history.database()).dailies()
        self.streak = daily_streak(dailies, self.today) if dailies else 0
        self.tries = first_tries(dailies)
        self._changed()
