import asyncio

from game.app.tasks import LatestTask
from tests.support.clock import asynchronous, settled


@asynchronous
async def test_a_fault_in_a_task_is_logged_at_once_and_ends_the_signs_of_work():
    fault, heard = KeyError("a fault"), []

    async def work():
        raise fault

    asyncio.get_running_loop().set_exception_handler(lambda _, at: heard.append(at["exception"]))
    task = LatestTask(heard.append, lambda: heard.append("cut short"))
    task.start(work())
    await settled()
    assert heard == ["cut short", fault]
