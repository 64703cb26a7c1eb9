"""The last results of the visitor's code, which are stored so that a reload keeps them.

A result is named after its exercise, or `bot.watched` or `bot.compared`; those two have a `.report`
beside them. Its first line is JSON with `code`, the CRC-32 of the source that was run, and for the
arena `board` and `scores`. Each further line is one of the judge's messages. Running the code makes
a result again, so backups leave results out.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from game.app.storage.store import NEWER_DATA, Store
from game.coding.arena.referee import ARENA_LEVELS
from game.coding.arena.score import Score
from game.coding.limits import MAX_PAGE_GAMES
from game.coding.messages import Message, Played, read_message, write_message
from game.formats.stored import NewerVersionError, read_document, typed, write_json
from game.play.rules import Rules

VERSION = 1
FOLDER = "result/"
_COUNTS = ("games", "won", "failed", "unsound", "audited", "missed")


def fingerprint(source: str) -> int:
    return crc32(source.encode(errors="replace"))


class Result(NamedTuple):
    """`code` is the fingerprint of the source that was run. Only the arena's has rules."""

    code: int
    messages: Sequence[Message] = ()
    rules: Rules | None = None
    scores: Sequence[Score] = ()


class Results:
    """One that is damaged counts as none, since running the code makes it again."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Result | None] = {}  # While storage fails, this visit has them.
        self._newer: set[str] = set()

    def get(self, name: str) -> Result | None:
        if name not in self._known:
            self._known[name] = None
            try:
                self._known[name] = _read(self._store.get(FOLDER + name) or "")
            except NewerVersionError:
                self._store.report(NEWER_DATA)
                self._newer.add(name)
            except (ValueError, TypeError, LookupError):
                pass
        return self._known[name]

    def put(self, name: str, result: Result) -> None:
        self.get(name)
        self._known[name] = result
        if name not in self._newer and not self._store.put(FOLDER + name, _write(result)):
            self._store.remove([FOLDER + name])  # Or a reload would bring an older one back.


def _write(result: Result) -> str:
    scores = [
        {name: getattr(score, name) for name in _COUNTS} | {"losses": score.losses}
        for score in result.scores
    ]
    board = result.rules and [*result.rules.size, result.rules.first_click]
    head = {"version": VERSION, "code": result.code, "board": board, "scores": scores}
    return "\n".join([write_json(head), *map(write_message, result.messages)])


def _read(text: str) -> Result:
    first, *lines = text.strip().split("\n")
    head = read_document(first, VERSION)
    rules = Rules(*head["board"]).checked() if head["board"] else None
    if rules and rules.size not in ARENA_LEVELS.values():
        raise ValueError("the arena has no such board")
    messages, scores = list(map(read_message, lines)), list(map(_score, head["scores"]))
    for game in messages:
        if rules and isinstance(game, Played):
            _check_game(game, rules)
    return Result(typed(head["code"], int), messages, rules, scores)


def _check_game(game: Played, rules: Rules) -> None:
    """The page plays it again as soon as it opens."""
    typed(game.seed, int)
    if not all(0 <= click < rules.rows * rules.cols for click in game.clicks):
        raise ValueError("a click is off the board")


def _score(fields: Any) -> Score:
    score = Score()
    for name in _COUNTS:
        setattr(score, name, typed(fields[name], int))
    score.losses = Counter({k: typed(n, int) for k, n in typed(fields["losses"], dict).items()})
    if not 0 <= score.won <= score.games or not 0 < score.games <= MAX_PAGE_GAMES:
        raise ValueError("a score does not add up")
    return score
