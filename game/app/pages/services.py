"""What every page's controller is given."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.recorder import GameRecorder
from game.app.session import Session
from game.app.storage.store import Store
from game.app.tasks import WHOLE_CODE, Code, Report
from game.app.worker.client import JobClient
from game.formats.settings import Settings


class Services(NamedTuple):
    session: Session
    jobs: JobClient
    recorder: GameRecorder
    store: Store
    now: Callable[[], int]  # milliseconds since 1970
    report: Report
    go_to: Callable[[str], None]  # follows a link's fragment
    save_file: Callable[[bytes, str], None]  # hands the player these bytes, under this name
    choose_files: Callable[..., None]  # opens the file dialog, on a list of files if given one
    restore_settings: Callable[[Settings], None]
    code: Code = WHOLE_CODE
