"""Verdicts, against trying every layout."""

from random import Random

import pytest

from game.board.cells import neighbours
from game.coach.review.review import explaining, judging_last, reviewing_game
from game.generate import shown
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules
from tests.support.checkers.waiting import never_settled
from tests.support.games import act, game_on
from tests.support.positions import covered_cells, fitting_layouts


def verdicts_of(record):
    return finish(reviewing_game(record, grade=False)).verdicts


def position_of(game):
    return game.field.position(range(game.field.rows), range(game.field.cols))


def apart(record, last):
    """Whether no click up to this one was on or beside an open cell."""
    game = Game(record.up_to(0))
    for event in record.events[: last + 1]:
        position = position_of(game)
        if not (cell := game.apply(event).target):
            continue
        cells = [cell, *neighbours(cell, *record.rules.size[:2])]
        if any(position[row][col] != "?" for row, col in cells):
            return False
    return True


def careless_game(seed):
    """Clicks, chords and flags at random, with some luck. Also the cells that each event tried."""
    random = Random(seed)
    layout = uniform_layout(3, 5, random.randint(2, 4), seed=seed, keep_free=[(0, 0)])
    game, tried = Game(Record(Rules(3, 5, layout.mine_count), layout)), {}
    while not game.over:
        cell = (random.randrange(3), random.randrange(5)) if game.first_cell else (0, 0)
        if not game.field.is_covered(cell):
            kinds, cells = random.choice(["chord", "lc lr", "mc mr"]), neighbours(cell, 3, 5)
        elif game.first_cell and random.random() < (0.85 if layout.has_mine(cell) else 0.1):
            kinds, cells = random.choice(["flag", "rc rr"]), []
        else:
            kinds, cells = random.choice(["open", "mv lc lr", "auto"]), [cell]
        cells = list(filter(game.field.can_open, cells))
        act(game, kinds, cell)
        if cells and not game.field.is_covered(cells[0]):
            tried[len(game.record.events) - 1] = cells
    return game, tried


def test_verdicts_match_brute_force():
    kinds = set()
    for seed in range(100):
        game, tried = careless_game(seed)
        record = game.record
        verdicts = verdicts_of(record)
        assert [verdict.index for verdict in verdicts] == list(tried)
        assert (verdicts[0].kind, verdicts[0].time, verdicts[0].risk) == ("first", 0, 0)
        # Alone, it does not know which patterns the player had already used.
        assert finish(judging_last(record))._replace(missed=verdicts[-1].missed) == verdicts[-1]
        for verdict in verdicts[1:]:
            position = position_of(Game(record.up_to(verdict.index)))
            layouts = fitting_layouts(position, record.rules.mines)
            risks = {
                cell: sum(cell in layout for layout in layouts) / len(layouts)
                for cell in covered_cells(position)
            }
            hit = list(filter(record.layout.has_mine, tried[verdict.index]))
            cells = hit or tried[verdict.index]
            aimed = tried[verdict.index]
            risk = sum(not layout.isdisjoint(aimed) for layout in layouts) / len(layouts)
            assert verdict.cell in cells
            assert risks[verdict.cell] == max(map(risks.get, cells))
            assert verdict.risk == pytest.approx(risk)
            forced = never_settled(position, layouts).issuperset(filter(risks.get, aimed))
            guess, best = "forced" if forced else "needless", min(risks.values())
            assert verdict.early == (forced and 0 < risk < 1 and not best)
            if verdict.early:
                assert verdict.best_risk in risks.values() and 0 < verdict.best_risk <= risk
            else:
                assert verdict.best_risk == pytest.approx(best)
            assert verdict.by_logic == {0: "safe", 1: "blunder"}.get(risk, guess)
            seeking = 0 < risk < 1 and not verdict.early and apart(record, verdict.index)
            assert (verdict.kind == "opening") == seeking
            assert (verdict.fatal, verdict.exact) == (bool(hit), True)
            kinds.add((verdict.by_logic, len(tried[verdict.index]) > 1))
    assert len(kinds) == 8  # each of four kinds, by a click and by a chord


def test_explanations_prove_the_very_cell_or_show_another():
    for seed in range(40):
        game, tried = careless_game(seed)
        record = game.record
        for verdict in verdicts_of(record)[1:]:
            odds, hint = finish(explaining(record, verdict.index, None))
            risk = odds.grid[verdict.cell[0]][verdict.cell[1]]
            assert risk == verdict.risk or (len(tried[verdict.index]) > 1 and risk < verdict.risk)
            if verdict.kind == "safe":
                assert hint.safe == (verdict.cell,)
            elif risk == 1:
                assert verdict.cell in hint.mines and odds.mines.issuperset(hint.mines)
            elif not odds.safe:
                assert hint is None
            else:
                assert hint.safe
                assert odds.safe.issuperset(hint.safe)


def test_an_explanation_builds_on_the_flags_of_that_moment():
    def clues_needed(*moves):
        game = game_on("*.*", "...", "...")
        for kind, cell in [("open", (2, 0)), *moves]:
            act(game, kind, cell)
        return len(finish(explaining(game.record, len(moves), None)).hint.clues)

    assert clues_needed(("flag", (0, 0)), ("open", (0, 1))) == 1
    assert clues_needed(("open", (0, 1))) > 1


def test_pauses_run_from_the_last_cell_opened_or_flagged():
    game = game_on("*.*.*", ".....", ".....")
    for time, kind, cell in [
        (100, Kind.FLAG, (0, 4)),
        (1000, Kind.OPEN, (2, 0)),
        (1500, Kind.FLAG, (0, 0)),
        (1600, Kind.CHORD, (2, 0)),
        (1700, Kind.OPEN, (0, 1)),
        (1800, Kind.FLAG, (0, 0)),
        (4700, Kind.OPEN, (0, 3)),
    ]:
        game.apply(Event(time, kind, *centre_of(cell)))
    verdicts = verdicts_of(game.record)
    assert [(v.time, v.pause) for v in verdicts] == [(0, 0), (700, 200), (3700, 3000)]


def test_a_mine_under_the_first_click_is_no_fault():
    game = game_on("*...")
    act(game, "open", (0, 0))
    assert finish(judging_last(game.record))[3:8] == ("first", 0.25, 0.25, True, True)


def test_moves_that_patterns_prove_need_no_solver(monkeypatch):
    game = game_on("*.*.*", ".....", ".....")
    for cell in [(2, 0), (0, 1), (0, 3)]:
        act(game, "open", cell)
    asked, weighing = [], shown.weighing_from
    monkeypatch.setattr(
        shown, "weighing_from", lambda *given: asked.append(given) or weighing(*given)
    )
    progress = list(reviewing_game(game.record))
    assert asked == []
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1


def test_what_cannot_be_reviewed_is_refused():
    untouched, huge = Record(Rules(9, 9, 10)), Record(Rules(201, 200, 10))
    assert verdicts_of(untouched) == []
    for job, complaint in [
        (judging_last(untouched), "no move"),
        (explaining(untouched, 0, None), "no event"),
        (reviewing_game(huge), "limit"),
        (judging_last(huge), "limit"),
        (explaining(huge, 0, None), "limit"),
    ]:
        with pytest.raises(ValueError, match=complaint):
            finish(job)
