"""Notes each line that the shown functions run, with their variables and the picture then."""

import reprlib
import sys
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from game.lab.listing import Shown
from game.text import say

Names: TypeAlias = Mapping[str, Any]  # a running function's variables
Scene = TypeVar("Scene")

MOST_MOMENTS = 150
_PLAIN = (bool, int, float, str, tuple, list, dict, set)
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxlist, _BRIEF.maxtuple, _BRIEF.maxdict = 3, 4, 5, 3
_LEFT_OUT = (
    "board",
    "check",
    "flags",
    "flagged",
    "waiting",
    "history",
    "click",
    "transitions",
    "initial",
    "_rows",
)
# In these files, these integers are sets of cells, with a bit for each.
_WITH_CELL_SETS = ("facts.py", "redraw.py", "trial.py")
_CELL_SETS = (
    "covered",
    "mines",
    "safe",
    "unfound",
    "numbers",
    "beside_safe",
    "found",
    "opened",
    "decided",
    "unknown",
    "legible",
)


class Moment(NamedTuple):
    """A line about to run, or a function's last line once it has."""

    path: str
    line: int
    variables: list[tuple[str, str]]
    scene: Any


class Watched(ABC, Generic[Scene]):
    """An algorithm that can be run a step at a time, and drawn at any line of a step."""

    @property
    def finished(self) -> bool:
        return False

    @abstractmethod
    def step(self) -> None: ...

    @abstractmethod
    def scene(self, names: Names) -> Scene:
        """All that the picture shows, as a value that later lines leave alone.

        `names` are the variables of the function that is running, and empty between steps.
        """

    def traced_step(self, tracer: "Tracer") -> None:
        """Take a step, and leave its moments with the tracer."""
        tracer.run(self.step, self.scene)
        tracer.end_on(self.scene({}))


class Tracer:
    def __init__(self, shown: Shown) -> None:
        self.moments: list[Moment] = []
        self._shown = shown
        self._last: FrameType | None = None
        self._has_run = False  # whether the last moment is after its line

    def run(self, work: Callable[[], object], scene: Callable[[Names], object]) -> None:
        """Do the work, and keep its first moments in place of any earlier ones."""
        self.moments, self._scene, before = [], scene, sys.gettrace()
        sys.settrace(self._on_call)
        try:
            work()
        finally:
            sys.settrace(before)

    def end_on(self, scene: object) -> None:
        """The last moment shows the step's result, even if lines were left out before it."""
        if self.moments and self.moments[-1].scene != scene:
            last = self.moments.pop() if self._has_run else self.moments[-1]
            self.moments.append(last._replace(scene=scene))

    def drop_all_but_the_last(self) -> None:
        del self.moments[:-1]

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        names = self._shown.get(_path_of(frame), ())
        is_shown = code.co_name.isidentifier() and set(code.co_qualname.split(".")) & set(names)
        return self._on_line if is_shown and len(self.moments) < MOST_MOMENTS else None

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        # A job that only passes on the pause of a job inside it has done nothing.
        passes_on = (
            event == "return" and frame.f_code.co_flags & CO_GENERATOR and frame is not self._last
        )
        self._last = self._last if passes_on else frame
        if event != "exception" and not passes_on and len(self.moments) < MOST_MOMENTS:
            path = _path_of(frame)
            variables = list(_variables(frame.f_locals, has_bits=path.endswith(_WITH_CELL_SETS)))
            scene = self._scene(dict(frame.f_locals))  # From Python 3.13 on, they are no dict.
            moment = Moment(path, frame.f_lineno, variables, scene)
            if self.moments[-1:] != [moment]:
                self.moments.append(moment)
                self._has_run = event == "return"
        return self._on_line


def _path_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).replace(".", "/") + ".py"


def _variables(names: Mapping[str, object], has_bits: bool) -> Iterator[tuple[str, str]]:
    fields = getattr(names.get("self"), "__dict__", {})
    for name, value in [*names.items(), *((f"self.{k}", v) for k, v in fields.items())]:
        bare = name.removeprefix("self.")
        if has_bits and bare in _CELL_SETS and isinstance(value, int):
            yield name, say("{n} cell", "{n} cells", n=value.bit_count())
        elif isinstance(value, deque) and bare not in _LEFT_OUT:
            yield name, _BRIEF.repr(list(value))
        elif type(value) in _PLAIN and bare not in _LEFT_OUT:
            yield name, _BRIEF.repr(round(value, 4) if isinstance(value, float) else value)
