"""The picture on the Solve page, from its arrival until a board has been read from it."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, NamedTuple

from game.app.pages.services import Services
from game.app.tasks import LatestTask, Progress
from game.app.worker import jobs
from game.formats.links.position import MAX_SKETCH_SIDE
from game.picture.screenshot import SMALLEST_CELL, SMALLEST_SIDE, Box, Frame, Screenshot
from game.play.rules import checked_number
from game.text import InputError

if TYPE_CHECKING:
    from game.app.worker.picture_work import Pictured


class Pixels(NamedTuple):
    rgba: bytes
    width: int
    height: int


class Picture:
    """`found` is given each board that is read."""

    def __init__(
        self,
        services: Services,
        changed: Callable[[], None],
        progress: Progress,
        found: Callable[["Pictured"], None],
    ) -> None:
        self.pixels: Pixels | None = None
        self.shot: Screenshot | None = None
        self.box: Box = (0, 0, 0, 0)  # the frame on show
        self.stage = ""  # "reading" or "framing", while either hides the board
        self.missed = False  # The last reading found no board.
        self._services = services
        self._changed = changed
        self._progress = progress
        self._found = found
        self._reading = LatestTask(services.report, self._leave)

    def read(self, decode: Callable[[], Awaitable[Pixels]]) -> None:
        """Read a new picture. If `decode` raises InputError, the last one stays."""
        self._reading.start(self._read_new(decode))
        self._enter("reading")

    def frame(self) -> None:
        self.missed = False
        self._enter("framing")

    def move_corner(self, corner: int, x: float, y: float) -> None:
        """Move the frame's top left corner (0) or its bottom right (1), within the picture."""
        if pixels := self.pixels:
            left, top, width, height = self.box
            other = (left, top) if corner else (left + width, top + height)
            self.stretch(other, (min(max(x, 0), pixels.width), min(max(y, 0), pixels.height)))

    def stretch(self, one: tuple[float, float], other: tuple[float, float]) -> None:
        """Put the frame between two opposite corners."""
        (left, right), (top, bottom) = (
            sorted(map(round, ends)) for ends in zip(one, other, strict=True)
        )
        self.box = left, top, right - left, bottom - top

    def read_frame(self, rows: str, cols: str) -> None:
        """Read what is in the frame. Without rows and columns, the grid is sought in it."""
        frame = Frame(self.box)
        if rows.strip() or cols.strip():
            frame = Frame(
                self.box,
                checked_number("rows", rows, 1, MAX_SKETCH_SIDE),
                checked_number("cols", cols, 1, MAX_SKETCH_SIDE),
            )
        _, _, width, height = self.box
        if min(width, height) < SMALLEST_SIDE:
            raise InputError("The frame is too small. Drag it round all the cells.")
        if min(width / (frame.cols or 1), height / (frame.rows or 1)) < SMALLEST_CELL:
            raise InputError("The frame is too small for that many cells.")
        if self.pixels:
            self._reading.start(self._read(self.pixels, frame))
            self._enter("reading")

    def cancel(self) -> None:
        self._reading.cancel()
        self._leave()

    def forget(self) -> None:
        self.shot = None
        self.cancel()

    def _enter(self, stage: str) -> None:
        self.stage = stage
        self._changed()

    def _leave(self) -> None:
        if self.shot:
            self.box = self.shot.box
        else:
            self.pixels = None  # It must not stand beside a board that came from elsewhere.
        self._enter("")

    async def _read_new(self, decode: Callable[[], Awaitable[Pixels]]) -> None:
        self.pixels = pixels = await decode()
        self.shot, self.box = None, (0, 0, pixels.width, pixels.height)
        self._changed()
        await self._read(pixels, None)

    async def _read(self, pixels: Pixels, frame: Frame | None) -> None:
        read = await self._services.jobs.run(jobs.PICTURE(*pixels, frame), self._progress)
        self.missed = not read
        if read:
            self._found(read)
            self.shot = read.shot
            self._leave()
        else:
            self._enter("framing")
