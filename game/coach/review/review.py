"""Reviews a game: judges each click by what the player could see when making it."""

from math import dist
from typing import NamedTuple

from game.board.cells import Cell, steps_between
from game.coach.report import Basis, Loss, Move, Review, Verdict
from game.coach.review.clicks import Click, judged_cells, reading_clicks
from game.coach.review.hand import with_thought
from game.coach.review.judge import Judge, Reasoning, riskiest
from game.generate.shown import Shown, weighing_risks
from game.jobs import Job, spanning
from game.play.game import Game, Status
from game.play.record import CELL_SIZE, Kind, Record, centre_of
from game.results.limits import MAX_REVIEW_CELLS, check_cells
from game.results.metrics import measure
from game.results.solved import SolvedCount
from game.solve.hints.simplest import hinting, telling
from game.solve.hints.wording import Hint
from game.solve.odds import Odds
from game.solve.patterns.clues import Clues, mines_in
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.ladder import finding_reason
from game.solve.patterns.skills import GUESS

NEAR = 2  # rows or columns between one click and the next
MOST_MEDIANS_IN_A_PAUSE = 5  # as it counts towards the pace, so that a stall does not set that
MOST_PACES_BEFORE_A_SLIP = 3  # After longer thought, the player meant that cell.
NEAR_MISS = 0.8  # cells from the middle of the safe one
SHARE_FOR_REPLAYING = 0.3  # of the progress

LOSS_BY_VERDICT = {"first": "luck", "forced": "luck", "needless": "needless", "blunder": "blunder"}


class Explanation(NamedTuple):
    odds: Odds
    hint: Hint | None


def reviewing_game(record: Record, *, grade: bool = True) -> Job[Review]:
    """The whole review of a game, finished or not. ValueError if its board is too large.

    Without `grade`, no forced guess is set against the auto-player's, which can take a search.
    """
    clicks, game = yield from spanning(reading_clicks(record), 0, SHARE_FOR_REPLAYING)
    retried = Kind.RETRY in game.help_used
    if record.layout is None:
        return Review(record.rules, 0, False, 0, [], 0, None, retried)
    judge, count, unused = (
        Judge(game.field, record),
        SolvedCount(record.layout),
        _unused_flags(clicks),
    )
    moves: list[Move] = []
    for done, click in enumerate(clicks):
        share = SHARE_FOR_REPLAYING + (1 - SHARE_FOR_REPLAYING) * done / len(clicks)
        reasoning, verdict, given_away = yield from spanning(
            _following(click, judge, grade), share, share
        )
        count.add(click.opened)
        before = clicks[max(done - 1, 0)]
        move = _move(click, before, reasoning, verdict, click.event in unused, count.solved)
        if given_away or click.event in record.spared:
            move = move._replace(given_away=given_away, spared=click.event in record.spared)
        moves.append(move)
    pace = _pace(moves)
    moves = with_thought(moves)
    loss = _loss(record, clicks[-1], moves, judge) if clicks else None
    figures, won = measure(game), game.status is Status.WON
    return Review(record.rules, figures.time, won, figures.bbbv, moves, pace, loss, retried)


def judging_last(record: Record) -> Job[Verdict]:
    """The verdict on the last move that opened cells, with no solving for the others."""
    clicks, game = yield from spanning(reading_clicks(record), 0, 0.5)
    opening = [click for click in clicks if click.opened]
    if not opening:
        raise ValueError("no move has opened a cell")
    judge = Judge(game.field, record)
    if earlier := [cell for click in opening[:-1] for cell in click.opened]:
        yield from spanning(judge.seeing(earlier), 0.5, 0.5)
    return (yield from spanning(judge.judging(opening[-1]), 0.5, 1))


def explaining(record: Record, index: int, basis: Basis | None) -> Job[Explanation]:
    """The odds just before an event, and why its cell was safe or a mine; else what was safe.

    With the move's `basis`, it tells the very reasoning that the review counted. With none, it
    builds on the player's right flags.
    """
    rules = record.rules
    check_cells(rules.rows * rules.cols, MAX_REVIEW_CELLS)
    if not 0 <= index < len(record.events):
        raise ValueError(f"the record has no event {index}")
    game = Game(record.up_to(0))
    for event in record.events[:index]:
        if game.apply(event).opened:
            yield 0
    position = game.field.position(range(rules.rows), range(rules.cols))
    flags = frozenset(game.field.flags)
    move = game.apply(record.events[index])
    cells = judged_cells(game, move) or list(move.marked)
    shown = Shown(position, rules, record.ring)
    odds = yield from spanning(weighing_risks(shown), 0, 0.5)
    near, hint = riskiest(cells, odds) if cells else game.last_move, None
    proven = odds.safe | odds.mines
    if cells and near in proven and near != record.ring:
        cell = basis.cell if basis and basis.cell in proven else near
        given = _taken_as_read(basis, shown, flags & odds.mines)
        given.pop(cell, None)
        proof = telling(position, rules.mines, odds, [(cell, cell in odds.mines)], given, cell)
        hint = yield from spanning(proof, 0.5, 0.5)
    if hint is None:
        flags |= mines_in(dict(basis.found if basis else ()))
        hint = yield from spanning(hinting(position, rules.mines, flags=flags, near=near), 0.5, 1)
    return Explanation(odds, hint)


def _taken_as_read(
    basis: Basis | None, shown: Shown, right_flags: frozenset[Cell]
) -> dict[Cell, bool]:
    """A pattern's explanation goes straight to the pattern, from all that the player knew.
    A plain move's shows the single numbers that it took."""
    position, ring = shown.position, shown.ring
    ringed = {ring: False} if ring and position[ring[0]][ring[1]] == "?" else {}
    if basis is None:
        return ringed | dict.fromkeys(right_flags, True)
    found = ringed | {(r, c): is_mine for (r, c), is_mine in basis.found if position[r][c] == "?"}
    mines = mines_in(Knowledge(Clues(position).at.values(), found).is_mine)
    if basis.plain:
        return ringed | dict.fromkeys(mines_in(found) | mines & right_flags, True)
    return found | dict.fromkeys(mines, True)


def _following(
    click: Click, judge: Judge, grade: bool
) -> Job[tuple[Reasoning | None, Verdict | None, float]]:
    yield 0
    reasoning = yield from judge.reasoning(click)
    if not click.opened:
        return reasoning, None, 0
    verdict = yield from judge.judging(click)
    given_away = (yield from judge.grading(verdict)) if grade else 0
    if not click.fatal:
        yield from judge.seeing(click.opened)
    elif reasoning and reasoning.reason.is_mine:
        reasoning = yield from _as_explained(reasoning, judge.shown)
    return reasoning, verdict, given_away


def _as_explained(reasoning: Reasoning, shown: Shown) -> Job[Reasoning]:
    """Whoever opens a mine did not know it, even if an earlier pattern had shown it."""
    cell, given = reasoning.basis.cell, _taken_as_read(reasoning.basis, shown, frozenset())
    given.pop(cell, None)
    known = Knowledge(Clues(shown.position).at.values(), given)
    return reasoning._replace(reason=(yield from finding_reason(known, [(cell, True)])))


def _move(
    click: Click,
    before: Click,
    reasoning: Reasoning | None,
    verdict: Verdict | None,
    unused: bool,
    solved_bbbv: int,
) -> Move:
    reason, basis = reasoning or (None, None)
    proven_safe = reason is not None and reason.skill != GUESS and not reason.is_mine
    wrong_flag = click.action == "flag" and proven_safe
    return Move(
        event=click.event,
        time=click.time,
        pause=click.time - before.time,
        action=click.action,
        cell=click.cell,
        skill=reason.skill if reason else None,
        reduced=reason is not None and reason.reduced,
        verdict=verdict,
        wasted=not click.judged,
        own=click.own,
        mistake=verdict.kind in ("needless", "blunder") if verdict else wrong_flag,
        far=steps_between(click.cell, before.cell) > NEAR,
        unused=unused,
        solved_bbbv=solved_bbbv,
        basis=basis,
        by_mouse=click.by_mouse,
    )


def _unused_flags(clicks: list[Click]) -> set[int]:
    """The events of the flags that no chord relied on."""
    placed: dict[Cell, int] = {}
    unused = set()
    for click in clicks:
        if click.action == "flag" and click.judged:
            placed[click.cell] = click.event
            unused.add(click.event)
        unused -= {placed[flag] for flag in click.flags if flag in placed}
    return unused


def _pace(moves: list[Move]) -> int:
    """The mean pause before a plain move near the last one; before any, if none was near."""
    plain = [move for move in moves if move.plain]
    pauses = sorted([move.pause for move in plain if not move.far] or [m.pause for m in plain])
    if not pauses:
        return 0
    # A flag and its chord can come at one instant, and such pairs must not make the median 0.
    timed = [pause for pause in pauses if pause] or [0]
    longest = MOST_MEDIANS_IN_A_PAUSE * timed[(len(timed) - 1) // 2]
    return sum(min(pause, longest) for pause in pauses) // len(pauses)


def _loss(record: Record, click: Click, moves: list[Move], judge: Judge) -> Loss | None:
    *earlier, move = moves
    if not (click.fatal and move.verdict and record.layout):
        return None
    loss = Loss(LOSS_BY_VERDICT[move.verdict.by_logic], move, move.verdict)
    if not all(map(record.layout.has_mine, click.flags)):
        return loss._replace(cause="wrong-flag")
    # Against the earlier moves alone, or in a short game a long last pause would excuse itself.
    loss = loss._replace(hasty=move.pause <= MOST_PACES_BEFORE_A_SLIP * _pace(earlier))
    if loss.hasty and _is_slip(record, loss, judge):
        return loss._replace(cause="slip")
    return loss


def _is_slip(record: Record, loss: Loss, judge: Judge) -> bool:
    """The pointer only just missed a safe cell. A tap or a key is recorded at the middle of its
    cell, which is no evidence of a slip."""
    event = record.events[loss.move.event]
    return loss.move.action == "open" and any(
        dist((event.x, event.y), centre_of(safe)) / CELL_SIZE <= NEAR_MISS
        for safe in judge.safe_beside(loss.move.cell)
    )
