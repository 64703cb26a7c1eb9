import asyncio
import re

import pytest

from game import probabilities
from game.app.worker import jobs
from game.app.worker.client import (
    ARRIVAL_PATIENCE,
    RETRY_AFTER,
    START_PATIENCE,
    JobClient,
    PageConnection,
)
from game.app.worker.runner import JOBS
from game.text import InputError
from tests.support.clock import asynchronous, now, settled
from tests.support.projects import ROOT

POSITION = ["1??", "???"], 2
ODDS = probabilities(*POSITION)
NEVER = 10**6


class Worker(PageConnection):
    def __init__(self, silent=False):
        super().__init__()
        self.silent = silent
        self.asked = self.forgotten = self.closed = 0

    async def work(self, ticket, request):
        self.asked += 1
        await asyncio.sleep(NEVER if self.silent else 0.01)
        return await super().work(ticket, request)

    def forget(self, ticket):
        self.forgotten += 1

    def close(self):
        self.closed += 1


def client_of(*arrivals):
    """Each arrival is a delay in seconds, and then a worker or an error."""
    waiting = list(arrivals)

    async def connect():
        delay, outcome = waiting.pop(0)
        await asyncio.sleep(delay)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return JobClient(connect)


async def seconds_to_answer(client):
    start = now()
    assert await client.run(jobs.ODDS(*POSITION)) == ODDS
    return now() - start


def test_the_pages_ask_for_every_job_and_for_no_other():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    assert set(re.findall(r"\bjobs\.([A-Z_]+)\b", source)) == set(JOBS)


@asynchronous
async def test_a_prompt_worker_does_the_work():
    worker = Worker()
    await seconds_to_answer(client_of((1, worker)))
    assert worker.asked


@asynchronous
async def test_the_page_answers_until_a_slow_worker_takes_over():
    client = client_of((20, worker := Worker()))
    assert await seconds_to_answer(client) < ARRIVAL_PATIENCE + 0.5
    assert await seconds_to_answer(client) < 0.5
    assert not worker.asked
    await settled()
    await seconds_to_answer(client)
    assert worker.asked


@pytest.mark.parametrize("failure", [(0.1, OSError()), (NEVER, None)], ids=["refused", "silent"])
@asynchronous
async def test_a_worker_that_fails_to_load_is_sent_for_again_but_not_waited_for(failure):
    client = client_of(failure, (2, worker := Worker()))
    assert await seconds_to_answer(client) < ARRIVAL_PATIENCE + 0.5
    await asyncio.sleep(START_PATIENCE + RETRY_AFTER)
    assert await seconds_to_answer(client) < 0.5
    await settled()
    await seconds_to_answer(client)
    assert worker.asked


@asynchronous
async def test_a_worker_that_falls_silent_is_replaced():
    dead, fresh = Worker(silent=True), Worker()
    assert await seconds_to_answer(client_of((0, dead), (1, fresh))) < 6
    assert (dead.closed, fresh.closed, fresh.asked > 0) == (1, 0, True)


@asynchronous
async def test_a_job_that_silences_two_workers_fails_and_spares_the_page():
    client = client_of((0, Worker(silent=True)), (0, Worker(silent=True)))
    with pytest.raises(InputError, match="solver stopped"):
        await client.run(jobs.ODDS(*POSITION))


@asynchronous
async def test_a_cancelled_request_is_forgotten_at_once_and_never_answered():
    client, outcomes = client_of((0, worker := Worker(silent=True))), []
    request = jobs.ODDS(*POSITION).then(outcomes.append, outcomes.append)
    client.ask(request)
    await asyncio.sleep(1)
    request.cancel()
    await asyncio.sleep(0.01)
    assert worker.forgotten == 1
    await settled()
    assert (outcomes, worker.closed) == ([], 0)


@asynchronous
async def test_progress_begins_and_ends_even_if_the_job_is_refused():
    shown = []
    with pytest.raises(InputError, match="not a backup"):
        await client_of((0, Worker())).run(jobs.BACKUP_FILE(b"nonsense"), shown.append)
    assert shown == [0, None]


@asynchronous
async def test_before_an_update_no_worker_is_fetched_and_the_page_still_answers():
    first, second = Worker(), Worker()
    client = client_of((1, first), (0, second))
    client.warm_up()
    await asyncio.sleep(0.5)
    client.stop_fetching()
    await settled()
    assert await seconds_to_answer(client) < 1
    await settled()
    await seconds_to_answer(client)
    assert (first.asked, second.asked) == (0, 0)
