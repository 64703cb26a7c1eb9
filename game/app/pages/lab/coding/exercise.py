"""Checks the editor's code as an answer to the exercise on show."""

from game.app.pages.lab.coding.results import Result, Results, fingerprint
from game.app.pages.lab.coding.workspace import Workspace
from game.coding.findings import Finding
from game.coding.messages import Checked


class Exercise:
    def __init__(self, workspace: Workspace, results: Results) -> None:
        self._workspace, self._results = workspace, results

    @property
    def verdict(self) -> Checked | None:
        """The last one for this exercise, unless another is on its way."""
        result = None if self._workspace.running else self._results.get(self._workspace.name)
        messages = result.messages if result else ()
        return next((each for each in messages if isinstance(each, Checked)), None)

    @property
    def outdated(self) -> bool:
        """The verdict is of other code than is in the editor."""
        result = self._results.get(self._workspace.name)
        return bool(self.verdict and result and result.code != fingerprint(self._workspace.source))

    @property
    def finding(self) -> Finding | None:
        """The failure, or else the first case of the next level."""
        verdict = self.verdict
        return (verdict.failure or next(iter(verdict.harder), None)) if verdict else None

    def check(self) -> None:
        self._workspace.run(self._check)

    async def _check(self, source: str) -> None:
        name = self._workspace.name
        verdict = await self._workspace.runner.check(name, source)
        self._results.put(name, Result(fingerprint(source), [verdict]))
