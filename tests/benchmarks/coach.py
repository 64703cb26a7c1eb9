"""The coach's advice to real players, each judged by norms that were fitted without them.

It needs players.tar.xz, in the folder that MINESWEEPER_CORPUS names.

Halves are of players with ten games or more, and two silences do not count as agreement. A planted
habit's time is spread at random over the moves of one kind. Slower jumps may be named as travel or
as finding, and slower patterns as any pattern.
"""

import os
from collections import Counter
from pathlib import Path
from random import Random

from game.coach.digest import digest_of
from game.coach.insights.insights import FEWEST_GAMES, insights_from
from game.coach.review.findings import main_finding
from game.coach.review.hand import with_thought
from game.coach.topics import FINDING, PATTERN_TIME, READING, TRAVEL, WASTED
from tests.benchmarks._norms import fit, reviews_in
from tests.benchmarks._tables import Target

PLANTED = 0.2  # of a player's time
DEAD_CHORD = 250  # milliseconds
HABITS = {  # the moves that are slowed, and the parts that name the habit
    "slower patterns": (lambda move: move.part == PATTERN_TIME, {PATTERN_TIME}),
    "dead chords": (None, {WASTED}),
    "slower jumps": (lambda move: move.part == FINDING, {TRAVEL, FINDING}),
    "slower reading": (lambda move: move.part == READING, {READING}),
}


def planted(review, habit, random, even=False):
    """The game with more time on one kind of move: by chance, as thought comes, or `even`ly."""
    slowed, extra = HABITS[habit][0], PLANTED * review.time
    moves = list(review.moves)
    if slowed:
        weights = [slowed(m) * (1 if even else random.expovariate(1)) for m in moves]
        each = extra / (sum(weights) or 1)
        moves = [
            m._replace(pause=m.pause + round(each * w)) for m, w in zip(moves, weights, strict=True)
        ]
    else:
        dead = {"action": "chord", "skill": None, "verdict": None, "wasted": True, "far": False}
        for _ in range(round(extra / DEAD_CHORD)):
            at = random.randrange(1, len(moves))
            moves.insert(at, moves[at - 1]._replace(pause=DEAD_CHORD, mistake=False, **dead))
    time = 0
    moves = [move._replace(time=(time := time + move.pause)) for move in moves]
    return review._replace(moves=with_thought(moves), time=time)


def advised(digests, norms):
    return insights_from([(str(n), game) for n, game in enumerate(digests)], norms=norms)


def topic(digests, norms):
    advice = advised(digests, norms).advice
    return advice and advice.topic


def measured(level, players):
    players = {name: games for name, games in players.items() if len(games) >= FEWEST_GAMES}
    digests = {name: list(map(digest_of, games)) for name, games in players.items()}
    topics, halves, named, random = Counter(), [], Counter(), Random(1)
    for name, games in digests.items():
        norms = {level: fit([theirs for other, theirs in digests.items() if other != name])}
        topics[topic(games, norms)] += 1
        if len(games) >= 2 * FEWEST_GAMES:
            middle = len(games) // 2
            pairs = (games[::2], games[1::2]), (games[:middle], games[middle:])
            halves.append([[topic(half, norms) for half in pair] for pair in pairs])
        for habit, even in [*((habit, False) for habit in HABITS), ("slower reading", True)]:
            slower = [digest_of(planted(game, habit, random, even)) for game in players[name]]
            finding = advised(slower, norms).finding
            named[habit, even] += bool(finding and finding.part in HABITS[habit][1])
    count, silent = len(players), topics.pop(None, 0)
    share = max(topics.values()) / count
    yield "Players, and those told of nothing", f"{count}, {silent}", ""
    yield "Players who get the commonest advice", f"{share:.0%}", Target("≤ 35%", share <= 0.35)
    yield "Topics given", len(topics), Target("≥ 5", len(topics) >= 5)
    for at, kind in enumerate(("Odd and even games", "Earlier and later games")):
        pairs = [both[at] for both in halves]
        agree = sum(a is not None and a == b for a, b in pairs) / len(pairs)
        chance = sum(a is not None and a == b for a, _ in pairs for _, b in pairs) / len(pairs) ** 2
        target = Target("≥ 65%, and twice chance", agree >= max(0.65, 2 * chance))
        yield f"{kind} give the same topic", f"{agree:.0%} (chance {chance:.0%})", target
    for (habit, even), right in named.items():
        name = f"Planted and named: {habit}{', the same on every move' * even}"
        yield name, f"{right / count:.0%}", Target("≥ 90%", right >= 0.9 * count)
    leads = [str(main_finding(game)) for games in players.values() for game in games]
    share = sum("got away" in lead or "needless guess" in lead for lead in leads) / len(leads)
    yield (
        "Wins that lead with a reproach about guessing",
        f"{share:.0%}",
        Target("< 10%", share < 0.1),
    )


def rows_for(level, players):
    return [
        {"Level": level, "Measure": name, "Result": result, "Target": target}
        for name, result, target in measured(level, players)
    ]


def measure():
    if not (corpus := os.environ.get("MINESWEEPER_CORPUS")):
        return [{"Measure": "Not run: MINESWEEPER_CORPUS is not set"}]
    archive = Path(corpus) / "players.tar.xz"
    levels = ("expert", "intermediate")
    return [row for level in levels for row in rows_for(level, reviews_in(archive, level))]
