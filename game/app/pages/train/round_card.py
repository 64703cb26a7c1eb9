"""What is said beside the board of a round, while it is played and when it has ended."""

from typing import NamedTuple

from game.app.pages.review_figures import clock_time
from game.app.pages.train.round_run import (
    BOARDS,
    MINE_CLICKS,
    MINE_TIME,
    SPRINT_TIME,
    WASTE_TIME,
    RoundRun,
)
from game.coach.levels import level_label
from game.formats.links.drills import CHORDS, CLICKS, SPRINT_JUMPS, SPRINTS
from game.play.record import Kind
from game.text import Words, say, sentences
from game.training.real_games import FEWEST_GAMES
from game.training.round_boards import Click
from game.training.round_play import MINE, WASTED
from game.training.rounds import Round

_STEPS = {
    Kind.OPEN: Words("Click {number} of {count}: open the ringed cell."),
    Kind.FLAG: Words("Click {number} of {count}: flag the ringed cell."),
    Kind.CHORD: Words("Click {number} of {count}: chord on the ringed number."),
}


class Ending(NamedTuple):
    figure: str
    unit: str
    detail: str
    heights: list[float]  # of the trend's bars, from 0 to 1; higher is better
    trend: str
    real_games: str


def clock(run: RoundRun) -> str:
    if run.drill == CLICKS:
        return ""
    return clock_time(run.time if run.drill == CHORDS else SPRINT_TIME - run.time + 999)


def progress(run: RoundRun) -> float | None:
    if run.drill in SPRINTS:
        return run.time / SPRINT_TIME
    return run.tally.board / BOARDS[CHORDS] if run.drill == CHORDS else None


def status(run: RoundRun) -> str:
    if run.drill in SPRINTS:
        return say("{n} move", "{n} moves", n=run.tally.good)
    if run.drill == CHORDS:
        return say("{n} wasted click", "{n} wasted clicks", n=run.tally.wasted)
    if not run.board:
        return ""
    return say(
        "{n} click, par {par}", "{n} clicks, par {par}", n=run.clicks, par=len(run.board.par)
    )


def task(run: RoundRun) -> str:
    if run.result:
        return ""
    if not run.play:
        return "" if run.failed else say("Thinking…")
    if run.held:
        return say("This round goes on from where you left it.")
    if run.drill == CLICKS:
        return say(
            "Clear the board in as few clicks as you can. Flags and chords count too. "
            "There is no clock, and no need to guess."
        )
    if run.drill == CHORDS:
        what = say(
            "Clear {boards} quickly. Chord only when it opens cells: a click that changes "
            "nothing costs {seconds} s.",
            boards=Words("{n} board", "{n} boards", n=BOARDS[CHORDS]),
            seconds=WASTE_TIME // 1000,
        )
    elif run.drill == SPRINT_JUMPS:
        what = say("A few safe cells were left behind. Open as many as you can in a minute.")
    else:
        what = say("Make as many moves as you can in a minute. One number always shows the next.")
    return sentences(what, say("The clock starts with your first click."))


def fault(run: RoundRun) -> str:
    """What the latest click cost, if anything."""
    kind = run.latest.kind if run.latest and not run.result else None
    if kind == MINE and run.drill == CLICKS:
        return say(
            "A mine: that counts as {n} click.", "A mine: that counts as {n} clicks.", n=MINE_CLICKS
        )
    if kind == MINE:
        return say("A mine: that cost {seconds} s.", seconds=MINE_TIME // 1000)
    if kind == WASTED and run.drill == CHORDS:
        return say("That changed nothing, and cost {seconds} s.", seconds=WASTE_TIME // 1000)
    return say("That changed nothing.") if kind == WASTED and run.drill == CLICKS else ""


def record(run: RoundRun) -> str:
    """The player's best; and before a result, their last."""
    if not (found := run.standing):
        return ""
    best = _in_words(found.best)
    if not run.result and found.last == found.best:
        return say("Best: {best}.", best=best)
    if not run.result:
        return say("Last: {last}. Best: {best}.", last=_in_words(found.last), best=best)
    if not run.counts:
        return say("You finished this round in another tab, and that result stands.")
    if len(found.trend) == 1:
        return say("Your first round: now you have a figure to beat.")
    return say("A new best!") if found.best == run.result else say("Best: {best}.", best=best)


def ending(run: RoundRun) -> Ending | None:
    if not (result := run.result):
        return None
    values = run.standing.trend if run.standing else []
    merits = [-value if run.drill == CLICKS else value for value in values]
    low, high = min(merits, default=0), max(merits, default=0)
    heights = [(merit - low) / (high - low) if high > low else 0.5 for merit in merits]
    hit = say("You hit {n} mine.", "You hit {n} mines.", n=run.tally.mines) * bool(run.tally.mines)
    if run.drill == CLICKS:
        figure = f"{result.value:+.0f}".replace("-", "−") if result.value else "0"
        unit, detail = say("against par"), ""
    elif run.drill == CHORDS:
        figure, unit = f"{result.value:.0f}%", say("clean")
        detail = say("{seconds} s, with penalties.", seconds=f"{result.time / 1000:.1f}")
    else:
        figure, unit, detail = f"{result.value:.2f}", say("moves a second"), ""
    trend = say("Your latest rounds. Taller is better.")
    if len(values) < 2:
        heights, trend = [], ""
    return Ending(figure, unit, sentences(detail, hit), heights, trend, _real_games(run))


def step_words(par: tuple[Click, ...], step: int) -> str:
    if step == len(par):
        return say("Cleared in {n} click.", "Cleared in {n} clicks.", n=step)
    return say(_STEPS[par[step].kind], number=step + 1, count=len(par))


def _in_words(result: Round) -> str:
    if result.drill == CHORDS:
        time = f"{result.time / 1000:.1f}"
        return say("{percent}% clean in {seconds} s", percent=round(result.value), seconds=time)
    if result.drill != CLICKS:
        return say("{rate} a second", rate=f"{result.value:.2f}")
    if (over := round(result.value)) > 0:
        return say("{count} over par", count=over)
    return say("{count} under par", count=-over) if over else say("equal to par")


def _real_games(run: RoundRun) -> str:
    if not run.real_games:
        return say("Reading your games…")
    level, before, since = run.real_games
    if level is None or (before.value is None and since.value is None):
        if run.drill == CLICKS:
            return say("Too few real wins yet to show how your efficiency has moved.")
        return say("Too few real games yet to show how this figure has moved in them.")
    if run.drill == CLICKS:
        what, digits, unit = say("efficiency in wins"), 0, "%"
    elif run.drill == CHORDS:
        what, digits, unit = say("clean clicks"), 0, "%"
    else:
        jumps = run.drill == SPRINT_JUMPS
        what, digits, unit = say("jumps a second") if jumps else say("plain moves a second"), 2, ""
    if before.value is None:
        return say(
            "In real games ({level}), {what}: {since} since you began this drill. There are too "
            "few from before to compare.",
            level=level_label(level),
            what=what,
            since=f"{since.value:.{digits}f}{unit}",
        )
    was = f"{before.value:.{digits}f}{unit}"
    if since.value is None:
        return say(
            "In real games ({level}), {what}: {before} before this drill. Play {n} more game to "
            "see how that has moved.",
            "In real games ({level}), {what}: {before} before this drill. Play {n} more games to "
            "see how that has moved.",
            n=FEWEST_GAMES - since.games,
            level=level_label(level),
            what=what,
            before=was,
        )
    return say(
        "In real games ({level}), {what}: {before} in {earlier} before this drill, and "
        "{since} in {later} since.",
        level=level_label(level),
        what=what,
        before=was,
        earlier=Words("{n} game", "{n} games", n=before.games),
        since=f"{since.value:.{digits}f}{unit}",
        later=since.games,
    )
