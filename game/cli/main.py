"""Reads the arguments, runs a command, and reports any error in one line."""

import argparse
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from typing import NoReturn

from game.build.errors import CommandError
from game.build.project import Project
from game.build.publish import publish
from game.build.site import build_site
from game.cli.coach import review_files, show_insights
from game.cli.coding import check_file, run_arena
from game.cli.inspect import inspect_files
from game.cli.server import USUAL_PORTS, listen
from game.cli.terminal import printable, show
from game.cli.windows import expanded, is_closed_pipe, typed_path
from game.coach.topics import GOALS
from game.coding.arena.referee import ARENA_LEVELS
from game.coding.limits import MAX_GAMES
from game.formats.files.grids.notations import BLANKS, NOTATIONS
from game.formats.links.link import EXERCISES
from game.play.rules import FIRST_CLICKS, MAX_SEED, MAX_SIDE, Rules, checked_number
from game.text import InputError


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"minesweeper: {printable(message)} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        if "files" in options:
            options.files = expanded(options.files)
        return options.run(options) or 0
    except (CommandError, OSError) as error:
        if is_closed_pipe(error):  # The reader, such as `head`, has all that it wants.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="minesweeper", description="Minesweeper in Python, in your browser.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    serving = commands.add_parser("serve", help="play on this computer (the default)")
    serving.add_argument(
        "--port",
        type=port_number,
        metavar="N",
        help=f"the port on 127.0.0.1 (default: the first free one from {USUAL_PORTS[0]})",
    )
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")
    serving.set_defaults(run=serve)

    building = commands.add_parser("build", help="write the static site to a folder")
    building.add_argument("folder", type=typed_path, metavar="DIR")
    building.set_defaults(run=build)

    inspecting = commands.add_parser("inspect", help="describe replays, boards and screenshots")
    inspecting.add_argument("--json", action="store_true", help="write one JSON object a line")
    inspecting.add_argument(
        "--mines", type=mine_count, metavar="N", help="the mines of a position that gives no count"
    )
    inspecting.add_argument(
        "--notation",
        choices=[*(notation.name for notation in NOTATIONS), BLANKS],
        metavar="NAME",
        help="the reading to take, if a grid has two",
    )
    inspecting.add_argument("files", type=typed_path, nargs="+", metavar="FILE")
    inspecting.set_defaults(run=inspect)

    for name, run, about in (
        ("review", review, "say where the time went in each replay, and why it was lost"),
        ("insights", insights, "say what to work on, from many replays"),
    ):
        coaching = commands.add_parser(name, help=about, description=about)
        coaching.add_argument("--json", action="store_true", help="write JSON, an object a line")
        coaching.add_argument(
            "files",
            type=typed_path,
            nargs="+",
            metavar="FILE",
            help="a replay, or a folder of them",
        )
        coaching.set_defaults(run=run)
        if run is insights:
            coaching.add_argument(
                "--level", help="a level, or a size as in 30x20/120; by default the most played"
            )
            coaching.add_argument(
                "--goal", choices=GOALS, help="by default the one that the games suggest"
            )

    add_coding_commands(commands)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    return parser.parse_args(arguments)


def add_coding_commands(commands: "argparse._SubParsersAction[Parser]") -> None:
    about = "judge an answer to one of the lab's exercises"
    checking = commands.add_parser("check", help=about, description=about)
    checking.add_argument(
        "exercise", choices=EXERCISES, metavar="EXERCISE", help=", ".join(EXERCISES)
    )
    checking.add_argument("file", type=typed_path, metavar="FILE")
    checking.add_argument("--strict", action="store_true", help="fail on the harder cases too")
    checking.set_defaults(run=check)

    about = "let a bot play many games, on all cores"
    playing = commands.add_parser("arena", help=about, description=about)
    playing.add_argument("bot", metavar="BOT", help="a Python file, or builtin")
    playing.add_argument(
        "--level", choices=ARENA_LEVELS, default="beginner", help="default: beginner"
    )
    playing.add_argument(
        "--first",
        choices=FIRST_CLICKS,
        default="opening",
        help="whether the first click is an opening (the default), or only safe",
    )
    games, seed = (
        whole_number("games", 1, MAX_GAMES),
        whole_number("seed", -MAX_SEED, MAX_SEED - MAX_GAMES),
    )
    playing.add_argument("--games", type=games, default=200, metavar="N", help="default: 200")
    playing.add_argument("--seed", type=seed, default=0, metavar="S", help="the first game's seed")
    playing.add_argument("--json", action="store_true", help="write one JSON object")
    playing.set_defaults(run=arena)


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"must be a number from 0 to 65535, not {text!r}")
    return int(text)


def whole_number(field: str, least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return checked_number(field, text, least, most)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def mine_count(text: str) -> int:
    return whole_number("mines", 0, MAX_SIDE**2)(text)


def serve(options: argparse.Namespace) -> None:
    with listen(options.port) as server:
        server.site = build_site(Project.locate())
        if options.port is None and server.port != USUAL_PORTS[0]:
            print(f"Port {USUAL_PORTS[0]} is busy. Each port has its own saved games.")
        print(f"Minesweeper is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            # Some browsers do not return until they close, and would wait for this very server.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print("Stopped.")


def build(options: argparse.Namespace) -> None:
    publish(Project.locate(), options.folder)
    show(f"Wrote the site to {options.folder}", sys.stdout)


def inspect(options: argparse.Namespace) -> int:
    choices = {"mines": options.mines, "notation": options.notation}
    return 0 if inspect_files(options.files, as_json=options.json, **choices) else 1


def review(options: argparse.Namespace) -> int:
    return 0 if review_files(options.files, as_json=options.json) else 1


def insights(options: argparse.Namespace) -> int:
    all_read = show_insights(options.files, options.level, options.goal, as_json=options.json)
    return 0 if all_read else 1


def check(options: argparse.Namespace) -> int:
    return 0 if check_file(options.exercise, options.file, strict=options.strict) else 1


def arena(options: argparse.Namespace) -> None:
    path = None if options.bot == "builtin" else typed_path(options.bot)
    rules = Rules(*ARENA_LEVELS[options.level], options.first)
    run_arena(path, rules, range(options.seed, options.seed + options.games), as_json=options.json)
