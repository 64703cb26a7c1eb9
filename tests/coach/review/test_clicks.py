from game.coach.review.clicks import reading_clicks
from game.jobs import finish
from game.play.game import Game
from game.play.record import Event, Kind, centre_of
from tests.support.habits import Scripted


def test_a_flag_placed_by_key_is_not_taken_for_half_of_a_chord():
    played = Scripted(1, level="intermediate").play()
    game = Game(played.up_to(0))
    opened = game.apply(first := played.events[0]).opened[0]
    covered = next((row, 0) for row in range(16) if game.field.is_covered((row, 0)))
    steps = [(Kind.RIGHT_DOWN, opened), (Kind.FLAG, covered)]
    steps += [(Kind.LEFT_DOWN, opened), (Kind.LEFT_UP, opened)]
    for n, (kind, cell) in enumerate(steps, 1):
        game.apply(Event(first.time + 100 * n, kind, *centre_of(cell)))
    clicks, _ = finish(reading_clicks(game.record))
    assert ("flag", covered) in [(click.action, click.cell) for click in clicks]
