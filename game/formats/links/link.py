"""Links: a board, a position, a replay or a page, named in the URL's fragment."""

import re
from typing import TYPE_CHECKING, NamedTuple

from game.board.cells import Cell, checked_cell
from game.board.layout import Layout
from game.formats.bitmap import read_bitmap, write_bitmap
from game.formats.links.board import LinkedBoard
from game.formats.links.drills import BASICS, DRILLS, LESSONS
from game.formats.links.limits import check_length
from game.formats.mbf import MAX_SIDE as MAX_MBF_SIDE
from game.formats.mbf import read_mbf_hex, write_mbf
from game.formats.stored import is_game_id
from game.play.record import Record
from game.play.rules import (
    LEVELS,
    Rules,
    checked_choice,
    checked_number,
    checked_seed,
    checked_size,
    checked_stickiness,
)
from game.results.daily import daily_board
from game.text import InputError, excerpt

if TYPE_CHECKING:
    from game.board.sketch import Premises, Sketch

VERSION = "1"
PAGES = ("play", "lab", "history", "practice", "replay", "analyse", "records", "insights", "race")
EXHIBITS = ("generate", "reveal", "flip", "reservoir", "markov", "odds", "no-guess")
EXERCISES = ("matrix", "reveal", "flip", "reservoir", "choice", "walk")
LAB_PARTS = (*EXHIBITS, "bot", "exercise", *(f"exercise-{name}" for name in EXERCISES))

_SIZE = ("rows", "cols", "mines")
_DEALING = ("seed", "first", "terrain", "noguess")
_BOARD = ("level", "mbf", "layout", "start", "guesses", *_SIZE, *_DEALING)
_REPLAYS = ("replay", "race")
_OTHERS = ("v", "page", "exhibit", "game", "at", "drill", "lesson", "position", "daily")
_PREMISES = ("flags", "cut", "doubt", "count", "edges")
OPTIONS = (*_OTHERS, *_PREMISES, *_REPLAYS, *_BOARD)


class Link(NamedTuple):
    """A page, and what to show on it. With no `board`, the current game stays as it is."""

    page: str = "play"
    board: LinkedBoard | None = None
    daily: bool = False  # asks for today's board, which only a reader with a clock can name
    exhibit: str = EXHIBITS[0]
    game: str | None = None  # the id of a game in the history
    replay: Record | None = None
    at: int | None = None  # the event of that game or replay to stop before
    sketch: "Sketch | None" = None
    premises: "Premises | None" = None  # of the sketch, if it has any
    drill: str | None = None  # one of DRILLS
    lesson: str | None = None


def read_link(fragment: str) -> Link:
    options = _options(fragment)
    checked_choice("v", options.pop("v", VERSION), (VERSION,))
    if "position" not in options and (stray := options.keys() & _PREMISES):
        raise InputError("Its “{value}” needs a position to go with.", value=min(stray))
    if "race" in options:
        return _race(options)
    if "drill" in options or "lesson" in options:
        return _training_page(options)
    if "position" in options:
        return _analysis_page(options)
    if "replay" in options or "game" in options:
        at = checked_number("at", options["at"], 0, 10**9) if "at" in options else None
        return _replay_page(options)._replace(at=at)
    if "at" in options:
        raise InputError(
            "It has an option, “{value}”, that this version does not know.", value="at"
        )
    page = checked_choice("page", options.pop("page", "play"), PAGES)
    exhibit = checked_choice("exhibit", options.pop("exhibit", EXHIBITS[0]), LAB_PARTS)
    if not options:
        return Link(page=page, exhibit=exhibit)
    if "daily" in options:
        _refuse_beside("daily", _BOARD, options)
        if options["daily"] in ("", "today"):
            return Link(page=page, exhibit=exhibit, daily=True)
        rules, daily_start = daily_board(options["daily"])
        return Link(page, LinkedBoard(rules, None, daily_start), exhibit=exhibit)
    layout = None
    if "mbf" in options:
        _refuse_beside("mbf", ("level", "layout", *_SIZE, *_DEALING), options)
        layout = read_mbf_hex(options["mbf"])
        rules = Rules(layout.rows, layout.cols, layout.mine_count)
    else:
        rules = _rules(options)
        if "layout" in options:
            _refuse_beside("layout", ("noguess",), options)  # Nothing would vouch for the grade.
            layout = _layout(options["layout"], rules)
    if "guesses" in options:
        rules = rules._replace(guesses=options["guesses"]).checked()
    start = _start(options["start"], rules, layout) if "start" in options else None
    return Link(page, LinkedBoard(rules, layout, start), exhibit=exhibit)


def write_link(rules: Rules, layout: Layout | None = None, start: Cell | None = None) -> str:
    """The fragment for a board: of this very layout if one is given, or else of the seed's."""
    options: dict[str, object]
    plain = rules == Rules(*rules.size, guesses=rules.guesses)
    if layout and plain and max(layout.rows, layout.cols) <= MAX_MBF_SIDE:
        options = {"mbf": write_mbf(layout).hex()}
    else:
        options = (
            {"level": rules.level} if rules.level else dict(zip(_SIZE, rules.size, strict=True))
        )
        if rules.first_click != Rules._field_defaults["first_click"]:
            options["first"] = rules.first_click
        if rules.terrain is not None:
            options["terrain"] = rules.terrain
        if rules.no_guess and not layout:
            options["noguess"] = rules.no_guess
        if rules.seed is not None:
            options["seed"] = rules.seed
        if layout:
            options["layout"] = write_bitmap(layout).hex()
    if rules.guesses:
        options["guesses"] = rules.guesses
    if start:
        options["start"] = f"{start[0]},{start[1]}"
    return "#" + "&".join(f"{key}={value}" for key, value in options.items())


def replay_link(record: Record) -> str:
    """The fragment that holds a whole game, or an InputError if no link can."""
    from game.formats.links.replay import link_holding  # late, to keep it out of start-up

    return link_holding("replay", record)


def _race(options: dict[str, str]) -> Link:
    from game.formats.links.race import read_race  # late, to keep it out of start-up

    checked_choice("page", options.pop("page", "play"), ("play",))
    text = options.pop("race")
    _refuse_beside("race", tuple(options), options)
    return Link(board=read_race(text))


def _training_page(options: dict[str, str]) -> Link:
    page = checked_choice("page", options.pop("page", "practice"), ("practice",))
    key = "drill" if "drill" in options else "lesson"
    name = checked_choice(key, options.pop(key), DRILLS if key == "drill" else (BASICS, *LESSONS))
    _refuse_beside(key, tuple(options), options)
    return Link(page=page, drill=name) if key == "drill" else Link(page=page, lesson=name)


def _analysis_page(options: dict[str, str]) -> Link:
    from game.formats.links.position import read_position_link  # late: not for start-up

    page = checked_choice("page", options.get("page", "analyse"), ("analyse",))
    _refuse_beside("position", ("replay", "game", "at", "daily", "exhibit", *_BOARD), options)
    sketch, premises = read_position_link(options)
    return Link(page=page, sketch=sketch, premises=premises if any(premises) else None)


def _replay_page(options: dict[str, str]) -> Link:
    page = checked_choice("page", options.get("page", "replay"), ("replay",))
    if "replay" in options:
        _refuse_beside("replay", ("game", "daily", "exhibit", *_BOARD), options)
        from game.formats.links.replay import read_linked_replay  # late: not for start-up

        return Link(page=page, replay=read_linked_replay(options["replay"]))
    _refuse_beside("game", ("daily", "exhibit", *_BOARD), options)
    if not is_game_id(options["game"]):
        raise InputError("The replay in it is damaged or cut short.")
    return Link(page=page, game=options["game"])


def _options(fragment: str) -> dict[str, str]:
    check_length(fragment)
    options = {}
    for pair in filter(None, fragment.removeprefix("#").split("&")):
        name, _, value = map(_unescaped, pair.partition("="))
        key = name.lower()
        # Passing over an option could deal another board than the one that was shared.
        if key not in OPTIONS:
            raise InputError(
                "It has an option, “{value}”, that this version does not know.", value=excerpt(key)
            )
        if key in options:
            raise InputError("It gives “{value}” twice.", value=key)
        options[key] = value.strip() if key in _REPLAYS else value.strip().lower()
    return options


def _unescaped(text: str) -> str:
    if "%" not in text and "+" not in text:
        return text
    from urllib.parse import unquote_plus  # Few links need it, and it is slow to import.

    return unquote_plus(text)


def _refuse_beside(key: str, rivals: tuple[str, ...], options: dict[str, str]) -> None:
    for rival in rivals:
        if rival in options:
            raise InputError(
                "It gives both “{first}” and “{second}”; use one of them.", first=key, second=rival
            )


def _rules(options: dict[str, str]) -> Rules:
    if any(key in options for key in _SIZE):
        if "level" in options:
            _refuse_beside("level", _SIZE, options)
        rules = Rules(*checked_size(*(options.get(key, "") for key in _SIZE)))
    elif "level" in options:
        rules = Rules(*LEVELS[checked_choice("level", options["level"], LEVELS)])
    else:
        raise InputError(
            "It needs a level ({levels}), or rows, cols and mines.", levels=", ".join(LEVELS)
        )
    if "seed" in options:
        rules = rules._replace(seed=checked_seed(options["seed"]))
    if "terrain" in options:
        rules = rules._replace(terrain=checked_stickiness(options["terrain"]))
    first_click = options.get("first", rules.first_click)
    return rules._replace(first_click=first_click, no_guess=options.get("noguess")).checked()


def _layout(digits: str, rules: Rules) -> Layout:
    rows, cols, mines = rules.size
    if len(digits) == (rows * cols + 7) // 8 * 2 and re.fullmatch("[0-9a-f]+", digits):
        layout = read_bitmap(rows, cols, bytes.fromhex(digits))
        if layout.mine_count == mines:
            return layout
    raise InputError("Its layout is cut short, or does not match the board’s size and mines.")


def _start(text: str, rules: Rules, layout: Layout | None) -> Cell:
    try:
        cell = checked_cell([int(part) for part in text.split(",")], rules.rows, rules.cols)
    except ValueError:
        raise InputError(
            "The start must be a safe cell of the board, as row,column; not “{value}”.",
            value=excerpt(text),
        ) from None
    if layout and layout.has_mine(cell):
        raise InputError(
            "The start must be a safe cell of the board, as row,column; not “{value}”.",
            value=excerpt(text),
        )
    return cell
