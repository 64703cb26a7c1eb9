"""The host's limits, on a pretended process and clock."""

import asyncio

import pytest

from game.coding.findings import Case, Finding
from game.coding.limits import MAX_OUTPUT
from game.coding.messages import Checked, Played, Printed, Working, read_message, write_message
from game.coding.runner import Runner
from game.coding.tasks import Reporter
from game.play.rules import Rules
from tests.support.clock import asynchronous

ALIVE = Working(5, Case("f([[1]])"))


class Scripted:
    """Says each of its messages a second apart, and then nothing."""

    def __init__(self, messages):
        self.messages, self.closed = iter(messages), False

    async def start(self):
        return self

    def send(self, line):
        pass

    async def receive(self):
        await asyncio.sleep(1)
        for message in self.messages:
            return [message if isinstance(message, str) else write_message(message)]
        return await asyncio.Future()

    def close(self):
        self.closed = True


@pytest.mark.parametrize(
    ("messages", "key"),
    [
        ([ALIVE], "timeout"),
        ([ALIVE, *[Printed("x", False)] * 9, Checked(None)], "timeout"),
        ([ALIVE] * 999, "too_slow"),
        ([ALIVE, "not JSON"], "crashed"),
    ],
)
@asynchronous
async def test_a_process_that_overruns_is_ended_and_its_case_is_named(messages, key):
    process = Scripted(messages)
    failure = (await Runner(process.start, print).check("choice", "")).failure
    assert (failure.key, failure.case.call, process.closed) == (key, "f([[1]])", True)


@pytest.mark.parametrize(("goal", "harder"), [("large", ["timeout"]), ("", [])])
@asynchronous
async def test_a_pass_stands_when_the_next_level_overruns(goal, harder):
    process = Scripted([Checked(None, [], 7, [Finding("crashed", {"goal": goal})], False), ALIVE])
    verdict = await Runner(process.start, print).check("reveal", "")
    assert (verdict.failure, verdict.cases) == (None, 7)
    assert [each.key for each in verdict.harder] == harder


@asynchronous
async def test_games_before_a_silence_are_kept():
    process = Scripted([ALIVE, Played(7, "won")])
    games = await Runner(process.start, print).play("", Rules(9, 9, 10), range(7, 12))
    assert [(game.seed, game.outcome) for game in games] == [(7, "won"), (8, "failed")]


@asynchronous
async def test_stopping_ends_the_process():
    process = Scripted([ALIVE] * 99)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(Runner(process.start, print).check("choice", ""), 3)
    assert process.closed


@pytest.mark.parametrize(
    "line",
    [
        "[" * 5000,
        '["Working",99999,["",[]]]',
        '["Working",5,["",[["input",["EE","E"],[]]]]]',
        '["Checked",["no.such.key",{},["",[]],[],"",0],[],0,[],true]',
        '["Checked",["raised",{},["",[]],[],"",0],[],0,[],true]',
        '["Checked",["memory",{},["",[]],[["a",NaN,1]],"",0],[],0,[],true]',
        '["Played",1,"won",[[0]],null,"",false,null]',
    ],
)
def test_a_malformed_message_is_refused(line):
    with pytest.raises(ValueError):
        read_message(line)


def test_printing_is_passed_on_up_to_the_limit_whatever_it_holds():
    lines, text = [], '[{"\\é' * 1000
    reporter = Reporter(lines.append)
    for _ in range(50):
        reporter.write(text)
    printed = list(map(read_message, lines))
    assert "".join(each.text for each in printed) == (text * 50)[:MAX_OUTPUT]
    assert [each.cut for each in printed].count(True) == 1
