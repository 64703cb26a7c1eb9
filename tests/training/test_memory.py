from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest

from game.results.daily import DAY
from game.training import memory
from game.training.memory import MOST_CARDS, Card, Rating, Training
from game.training.scene import turned
from game.training.stored import read_training, write_training

NOW = 20_000 * DAY
CARD = Card(("1??", "1??", "01?"), 2, "erred", NOW)


@pytest.mark.parametrize("strength", [500, 1000, 1700])
def test_a_learners_rating_settles_near_its_strength(strength):
    errors = []
    for seed in range(20):
        random, rating = Random(seed), Rating()
        for _ in range(200):
            difficulty = rating.value + random.uniform(-250, 50)
            right = random.random() < 1 / (1 + 10 ** ((difficulty - strength) / 400))
            rating = rating.after(difficulty, right=right)
        errors.append(rating.value - strength)
    assert abs(mean(errors)) < 40
    assert mean(map(abs, errors)) < 60


def test_a_missed_card_returns_at_growing_gaps_until_it_is_learned():
    card, days = CARD.after(NOW, right=False), []
    for day in range(100):
        if card.is_due(NOW + day * DAY):
            days.append(day)
            card = card.after(NOW + day * DAY, right=True)
    assert days == [1, 4, 11, 32]


def test_an_answer_under_a_clock_set_years_ahead_does_not_hold_a_card_back():
    assert CARD.after(NOW + 900 * DAY, right=False).is_due(NOW)


def test_a_turned_position_is_the_same_card():
    cards = [CARD._replace(position=tuple(turned(list(CARD.position), way))) for way in range(8)]
    assert len({card.position for card in cards}) == 8
    assert len(Training().with_cards(cards).cards) == 1


def test_recent_cards_come_first_and_the_oldest_go_past_the_limit():
    cards = [CARD._replace(position=(f"1{n:03o}?",), met_at=NOW - n) for n in range(MOST_CARDS + 5)]
    assert Training().with_cards(cards[::-1]).due(NOW) == cards[:MOST_CARDS]


def practised(training, random, count):
    for _ in range(count):
        card = CARD._replace(position=(f"1{random.randrange(12):03o}?",))
        card = card.after(NOW + random.randrange(99), right=False)
        training = (
            training.rated(random.choice(["1-1", "hole"]), 900, right=random.random() < 0.7)
            .with_cards([card._replace(stage=random.choice([0, 1, memory.LEARNED]))])
            .with_games([str(random.randrange(12))])
        )
    return training


@pytest.mark.parametrize("seed", range(60))
def test_merging_loses_no_answer_and_doing_it_again_changes_nothing(seed, monkeypatch):
    for limit in ("MOST_CARDS", "MOST_RETIRED", "MOST_GAMES_NOTED") if seed % 2 else ():
        monkeypatch.setattr(memory, limit, 3)
    random, devices, answers = Random(seed), [Training(device=name) for name in "abc"], 0
    for _ in range(12):
        here, there = random.sample(range(3), 2)
        answers += (count := random.randrange(5))
        ours, theirs = practised(devices[here], random, count), devices[there]
        devices[here] = both = ours.merged(read_training(write_training(theirs.portable)))
        assert both.merged(theirs) == both.merged(ours) == both
        assert both.portable._replace(games=()) == theirs.merged(ours).portable._replace(games=())
        for name, card in both.cards.items():
            assert all(card.met_at > side.retired.get(name, 0) for side in (ours, theirs))
        assert seed % 2 or {*both.cards, *both.retired} >= {*ours.cards, *theirs.cards}
    assert devices[0].merged(devices[1]).merged(devices[2]).rating().answers == answers


def test_two_devices_rating_lies_between_theirs_and_moves_on_from_there():
    phone, desk = Training(device="phone"), Training(device="desk")
    for _ in range(10):
        phone, desk = phone.rated("1-1", 900, right=True), desk.rated("1-1", 900, right=False)
    both = phone.merged(desk)
    middle = (phone.rating("1-1").value + desk.rating("1-1").value) / 2
    assert both.rating("1-1") == (pytest.approx(middle, abs=0.1), 20)
    after = both.rating("1-1").after(900, right=True)
    assert both.rated("1-1", 900, right=True).rating("1-1") == after


def test_a_retired_card_stays_retired_at_the_limit_until_the_mistake_is_made_again():
    others = [CARD._replace(position=(f"1{n:03o}?",), met_at=NOW - 1) for n in range(MOST_CARDS)]
    backup = Training().with_cards([CARD])
    ours = backup.with_answered(CARD._replace(stage=memory.LEARNED, met_at=NOW + 1))
    ours = ours.with_cards(others).merged(backup).merged(backup)
    assert CARD.name not in ours.cards
    again = CARD._replace(met_at=NOW + DAY)
    assert ours.with_cards([again]).due(NOW + DAY)[0] == again


@pytest.mark.parametrize("zone", [-8, 0, 13])
def test_a_miss_at_night_is_due_next_morning_and_not_before(zone, monkeypatch):
    hour = DAY // 24
    monkeypatch.setattr(memory, "localtime", lambda _: SimpleNamespace(tm_gmtoff=3600 * zone))
    night = NOW + (22 - zone) * hour
    card = CARD.after(night, right=False)
    assert [card.is_due(night + hours * hour) for hours in (1, 3, 8)] == [False, False, True]


def test_easy_answers_do_not_rate_hard_skills():
    training = Training()
    for _ in range(100):
        training = training.rated("single", 700, right=True)
    assert training.rating("chain") == Rating()
    assert training.rating().value < 1000
