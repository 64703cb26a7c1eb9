"""How a page asks for a job: `jobs.ODDS(position, mines)` makes a request for `table.ODDS`.

The table imports the solver, which a first game must not wait for. So only mypy reads it here,
and checks each request against the job's own function. The page sends just the name.
"""

from functools import partial
from typing import TYPE_CHECKING

from game.app.worker.requests import JobRequest

if TYPE_CHECKING:
    from game.app.worker.table import *  # noqa: F403
else:

    def __getattr__(name):
        if not name.isupper():
            raise AttributeError(name)
        return partial(JobRequest, name)
