"""Keeps pyscript.toml's list of files true: run `python -m game.cli.filelist`."""

from game.build.project import Project

HEADING = "\n[files]\n"


def current_config(project: Project) -> str:
    """What pyscript.toml should say: its settings, then every module that the browser gets."""
    settings, _, _ = (project.site / "pyscript.toml").read_text("utf-8").partition(HEADING)
    files = "".join(f'"./{name}" = "./{name}"\n' for name in project.browser_modules())
    return settings + HEADING + files


def rewrite(project: Project) -> None:
    (project.site / "pyscript.toml").write_bytes(current_config(project).encode())


if __name__ == "__main__":
    rewrite(Project.locate())
