"""A finished game as it is passed on to others."""

from typing import NamedTuple

from game.app.pages.services import Services
from game.formats.links.link import replay_link
from game.formats.links.race import race_link
from game.formats.links.shorten import without_path
from game.play.game import Game
from game.play.record import Record
from game.results.summary import Summary


class ReplayLinks(NamedTuple):
    whole: str
    pathless: str


def replay_links(record: Record, address: str) -> ReplayLinks:
    """The game's link at this site, with and without the pointer's path. It may be refused."""
    return ReplayLinks(address + replay_link(record), address + replay_link(without_path(record)))


def as_shared(game: Game, summary: Summary | None) -> Record:
    """The record, marked with any help that was taken on its board in another tab."""
    unmarked = summary and summary.assisted and not game.help_used
    return game.record.with_help() if unmarked else game.record


def own_race_link(services: Services) -> str:
    """The fragment for a race against the session's finished game."""
    game = services.session.game
    return race_link(as_shared(game, services.recorder.summary_of(game)))
