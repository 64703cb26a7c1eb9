"""Hints, odds, the rules and the review agree about a move, whatever the kind of game."""

import random
from collections import Counter
from math import prod

import pytest

from game.app.assist.hints import describe_guess
from game.app.board.odds_map import OddsMap, odds_figure
from game.app.board.solver_view import whole
from game.app.result import describe_click
from game.app.worker.work import advising_in_game, weighing_in_game
from game.board.cells import neighbours
from game.coach.review.findings import main_finding
from game.coach.review.review import explaining, reviewing_game
from game.formats.links.link import read_link
from game.generate.terrain import weights_of
from game.jobs import finish
from game.play.record import Event, Kind
from game.play.rules import Rules
from game.solve.hints.simplest import hint
from tests.support.checkers.waiting import never_settled
from tests.support.games import Device
from tests.support.positions import covered_cells, fitting_layouts
from tests.support.web.player import link_to

WALLED_PAIR = link_to("*.....*..", ".........")


def played(link, *cells):
    session = Device().open({})
    session.open_link(read_link(link))
    for cell in cells:
        session.open_or_chord(cell)
    return session


def review_of(session):
    return finish(reviewing_game(session.game.record))


def truth(position, rules, ring, cells):
    """The kind and the risk of a move, from every layout."""
    weights = weights_of(rules) or [[1] * rules.cols] * rules.rows
    layouts = [laid for laid in fitting_layouts(position, rules.mines) if ring not in laid]
    mass = {laid: prod(weights[r][c] for r, c in laid) for laid in layouts}
    losing = [laid for laid in layouts if laid.intersection(cells)]
    risk = sum(map(mass.get, losing)) / sum(mass.values())
    safe = set(covered_cells(position)).difference(*layouts)
    if len(losing) in (0, len(layouts)):
        return ("blunder" if losing else "safe"), risk
    if never_settled(position, layouts).issuperset(set(cells) - safe):
        return "forced", 0 if rules.guesses else risk
    return "needless", 1 if rules.guesses == "strict" else risk


def aim(session, draw):
    """A covered cell; or a number, with flags laid at random so that it can be chorded."""
    field = session.game.field
    covered = covered_cells(whole(field).position)
    for flag in list(field.flags):
        session.flag(flag)
    cell = draw.randrange(field.rows), draw.randrange(field.cols)
    around = [near for near in neighbours(cell, field.rows, field.cols) if near in covered]
    if cell in covered or len(around) <= field.number(cell):
        return [cell := draw.choice(covered)], cell
    for flag in draw.sample(around, field.number(cell)):
        session.flag(flag)
    return [near for near in around if near not in field.flags], cell


@pytest.mark.parametrize("ring", ["", "&start=0,0"])
@pytest.mark.parametrize("kind", ["", "&guesses=fair", "&guesses=strict", "&terrain=50"])
def test_every_voice_agrees_with_brute_force(kind, ring):
    met = Counter()
    for seed in range(60):
        draw = random.Random(seed)
        link = f"#rows=3&cols=5&mines=3&seed={seed}{kind}{ring}"
        session = played(link, (0, 0) if seed % 2 else (2, 4))
        record = session.game.record
        while not session.game.over:
            cells, target = aim(session, draw)
            position = whole(session.game.field).position
            verdict, risk = truth(position, record.rules, record.ring, cells)
            odds = finish(weighing_in_game(position, record.rules, record.ring))
            assert record.ring is None or not odds.grid[0][0]
            if len(cells) == 1:
                assert odds.grid[cells[0][0]][cells[0][1]] == pytest.approx(risk)
            advice = finish(advising_in_game(position, record.rules, [], target))
            if advice.guess and record.rules.guesses:
                assert "%" not in describe_guess(advice.guess, record.rules)
            assert not advice.hint or odds.safe.issuperset(advice.hint.safe)
            session.open_or_chord(target)
            said = review_of(session).verdicts[-1]
            assert (said.by_logic, said.risk) == (verdict, pytest.approx(risk)), (
                link,
                position,
                cells,
            )
            assert risk not in (0, 1) or said.fatal == risk
            met.update([verdict, "chord"] if len(cells) > 1 else [verdict])
    assert met.keys() == {"safe", "forced", "needless", "blunder", "chord"}


def test_a_50_50_that_nothing_can_settle_is_forced_however_early():
    review = review_of(played(WALLED_PAIR, (0, 3), (0, 0)))
    assert (review.loss.kind, review.loss.verdict.kind, review.given_away) == ("luck", "forced", 0)
    assert "could ever have settled" in str(main_finding(review))
    assert "could ever have settled" in describe_click(review.loss.move, None)
    for rule in ("fair", "strict"):
        for cell in ((0, 0), (1, 0)):
            assert played(f"{WALLED_PAIR}&guesses={rule}", (0, 3), cell).game.status == "playing"


def test_a_hint_says_when_nothing_elsewhere_could_settle_its_guess():
    rules = Rules(2, 5, 2)
    assert finish(advising_in_game(["?101?", "?101?"], rules, [], (0, 0))).unavoidable
    assert not finish(advising_in_game(["1????", "?????"], rules, [], (0, 0))).unavoidable


def test_a_cell_without_a_figure_has_the_one_that_is_said():
    game = played("#level=intermediate&terrain=80&seed=1&start=8,8", (8, 8)).game
    position = whole(game.field).position
    drawn = OddsMap(finish(weighing_in_game(position, game.record.rules, None)))
    bare = [cell for cell in covered_cells(position) if "figure" not in drawn.look(cell)]
    (figure,) = {odds_figure(drawn.odds, cell) for cell in bare}
    assert f" {figure}%" in drawn.interior_words


def test_a_chord_runs_the_risk_of_all_its_cells():
    session = played("#mbf=020200010101&start=0,0", (0, 0))
    session.flag((0, 1))
    session.open_or_chord((0, 0))
    assert review_of(session).loss.verdict.risk == pytest.approx(2 / 3)


def test_to_pass_over_the_ring_is_a_needless_guess():
    assert review_of(played(link_to("*..", "...") + "&start=1,2", (0, 0))).loss.kind == "needless"
    game = played("#level=beginner&guesses=strict&seed=4&start=4,4", (0, 0)).game
    assert game.status == "lost" and not game.record.layout.has_mine((4, 4))


def test_a_blunder_is_named_for_the_reasoning_that_explains_it():
    session = played("#rows=4&cols=5&mines=4&seed=29", (0, 0), (3, 2), (0, 2))
    review = review_of(session)
    move = review.loss.move
    assert finish(explaining(session.game.record, move.event, move.basis)).hint.kind != "single"
    assert "single" not in str(main_finding(review)) and review.loss.cause is None


def test_a_mine_that_only_the_count_proves_is_explained():
    session = played(link_to("*..*"), (0, 1), (0, 3))
    move = review_of(session).loss.move
    told = finish(explaining(session.game.record, move.event, move.basis)).hint
    assert told.kind == "count" and (0, 3) in told.mines and "were safe" in told.text


def test_only_the_pointer_is_evidence_of_a_slip():
    def cause(kinds, x):
        game = played(link_to("*.*.*", ".....", "....."), (2, 0), (0, 1)).game
        for kind in kinds:
            game.apply(Event(game.time, kind, x, 8))
        return finish(reviewing_game(game.record)).loss.cause

    assert cause([Kind.OPEN], 40) is None
    assert cause([Kind.LEFT_DOWN, Kind.LEFT_UP], 47) == "slip"


def test_the_moves_after_a_retry_are_the_helped_ones():
    session = played(WALLED_PAIR, (0, 3), (0, 0))
    session.undo()
    session.open_or_chord((1, 0))
    assert [move.own for move in review_of(session).moves] == [True, False]


def test_a_ticked_cell_is_help_however_late_it_is_opened():
    session, ticks = played("#level=beginner&seed=3", (4, 4)), []
    while not session.game.over:
        game = session.game
        if told := hint(*whole(game.field)[:2], near=game.last_move):
            session.feed(Kind.HINT)
            ticks += told.safe
        if not (ticks := [cell for cell in ticks if game.field.is_covered(cell)]):
            break
        session.open_or_chord(ticks.pop(0))
    first, *rest = review_of(session).moves
    assert first.own and len(rest) > 5 and not any(move.own for move in rest)
