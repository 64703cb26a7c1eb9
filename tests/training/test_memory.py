from random import Random
from statistics import mean

import pytest

from game.results.daily import DAY
from game.training.memory import MOST_CARDS, Card, Rating, Training
from game.training.scene import turned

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


def test_merging_keeps_the_most_practised_of_each_thing_in_either_order():
    phone = Training(best_rush=9).rated("1-1", 900, right=True).with_cards([CARD])
    desk = phone.rated("1-1", 900, right=False).with_cards([CARD.after(NOW, right=True)])
    desk = desk._replace(best_rush=4, lessons=frozenset(["hole"]))
    assert phone.merged(desk) == desk.merged(phone) == desk._replace(best_rush=9)
    assert desk.merged(desk) == desk
