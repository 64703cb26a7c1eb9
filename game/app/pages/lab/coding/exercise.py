"""Checks the editor's code as an answer to the exercise on show."""

from game.app.pages.lab.coding.workspace import Workspace
from game.coding.messages import Checked


class Exercise:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._passed: tuple[str, str, Checked] | None = None

    @property
    def passed(self) -> Checked | None:
        """The verdict, if the code now in the editor has been found right."""
        workspace = self._workspace
        is_current = self._passed and self._passed[:2] == (workspace.name, workspace.source)
        return self._passed[2] if self._passed and is_current and not workspace.running else None

    def check(self) -> None:
        self._workspace.run(self._check)

    async def _check(self, source: str) -> None:
        workspace, self._passed = self._workspace, None
        verdict = await workspace.runner.check(workspace.name, source)
        workspace.failure = verdict.failure
        if not verdict.failure:
            self._passed = workspace.name, source, verdict
