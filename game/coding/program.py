"""Loads a visitor's source, calls it, and turns whatever it raises into a finding."""

import __future__

import ast
import itertools
import re
import sys
import traceback
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import Any

from game.coding.findings import CodeError, Finding
from game.coding.pasted import known_cause, tidied
from game.coding.ready_names import ready_names

FILENAME = "<your code>"
MODULE = "your_code"
MOST_FRAMES = 8


class Program:
    """Raises CodeError if the source does not compile.

    Loading passes over an import that fails, and over a failing statement below the first
    definition, such as a test. `skipped` has their findings.
    """

    def __init__(self, source: str) -> None:
        self._source = source = tidied(source)
        self._lines = source.split("\n")
        self._names: dict[str, Any] = {}
        self._ready = ready_names(source)
        self.skipped: list[Finding] = []
        try:
            whole = compile(source, FILENAME, "exec", dont_inherit=True, optimize=0)
            flags = whole.co_flags & __future__.annotations.compiler_flag
            self._statements = [(each, _compiled(each, flags)) for each in ast.parse(source).body]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            values = {"line": line, "reason": str(getattr(error, "msg", error))[:300]}
            finding = known_cause(error, source, line) or Finding("syntax", values)
            raise CodeError(finding._replace(trace=self._quote(line), line=line)) from None

    def load(self) -> None:
        """Run the source afresh, so that nothing is left from an earlier run."""
        module = sys.modules[MODULE] = ModuleType(MODULE)  # Dataclasses look it up there.
        self._names, self.skipped, defined = vars(module), [], False
        self._names |= self._ready | {"input": _no_input}
        self._names["__file__"] = sys.argv[0]  # as in a script, for data files beside it
        for statement, code in self._statements:
            defines = isinstance(statement, ast.FunctionDef | ast.ClassDef)
            try:
                self.call(exec, code, self._names)
            except CodeError as error:
                imports = isinstance(statement, ast.Import | ast.ImportFrom)
                if error.finding.key == "memory" or not (defined or imports):
                    raise
                self.skipped.append(error.finding._replace(line=statement.lineno))
            defined |= defines
        self._gather_methods()

    def _gather_methods(self) -> None:
        """Methods that were copied without the line `class Solution:` get that class."""
        methods = {
            name: value
            for name, value in self._names.items()
            if isinstance(value, FunctionType) and value.__code__.co_varnames[:1] == ("self",)
        }
        if methods and "Solution" not in self._names:
            self._names["Solution"] = type("Solution", (), methods)
            for name in methods:
                del self._names[name]

    def find(self, name: str) -> Any:
        """The function or class of that name, or None."""
        found = self._names.get(name)
        return found if callable(found) else None

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """What the function returns, or a CodeError."""
        try:
            return function(*arguments)
        except CodeError:
            raise
        except MemoryError as error:
            traceback.clear_frames(error.__traceback__)  # Reporting it needs memory too.
            self._names.clear()
            finding = self._finding("memory", error)
        except RecursionError as error:
            finding = self._finding("recursion", error)
            _release(error)
        except NameError as error:
            # The statement that should have given the name is the cause.
            sign = rf"import \*|\b{re.escape(error.name or '')}\b"
            causes = (each for each in self.skipped if re.search(sign, self._lines[each.line - 1]))
            finding = self._finding("raised", error)
            if finding.key == "raised":
                finding = next(causes, finding)
            _release(error)
        except BaseException as error:
            finding = self._finding("raised", error)
            _release(error)
        raise CodeError(finding)

    def _finding(self, key: str, error: BaseException) -> Finding:
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        places = [(line, code.co_name) for code, line in frames if code.co_filename == FILENAME]
        if key == "recursion" and any(code.co_name == "through_cache" for code, _ in frames[-9:]):
            key = "recursion.cached"
        places = [place for place, _ in itertools.groupby(places)][-MOST_FRAMES:]
        reason = "".join(traceback.format_exception_only(error)).strip()[:300]
        trace = "\n".join(self._quote(line, name) for line, name in places)
        line = places[-1][0] if places else 0
        finding = known_cause(error, self._source, line) or Finding(key, {"reason": reason})
        return finding._replace(trace=trace, line=line)

    def _quote(self, line: int, function: str = "") -> str:
        text = "".join(self._lines[line - 1 : line]).strip()[:200]
        return f"line {line}{function and f', in {function}'}\n    {text}"


def _release(error: BaseException) -> None:
    """Free a traceback from its far end. Left whole, a long one is freed by a recursion in C,
    which ends Pyodide.
    """
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link, links[-1].tb_next = link.tb_next, None
    while links:
        links.pop()


def _no_input(prompt: object = "") -> str:
    raise CodeError(Finding("no_input"))


def _compiled(statement: ast.stmt, flags: int) -> CodeType:
    code: CodeType = compile(ast.Module([statement], []), FILENAME, "exec", flags, True, 0)
    return code
