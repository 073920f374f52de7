"""The `export` command."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli import terminal
from judge.cli.options import ProblemArgument


def export(
    name: ProblemArgument,
    target: Annotated[Path | None, typer.Argument(help="Default: handout/<problem>.")] = None,
) -> None:
    """Write a student handout, which has no hidden case or solution."""
    from judge.authoring.handout import write_handout
    from judge.problem.folder import load_problem

    problem = load_problem(name)
    target = target or Path("handout", problem.name)
    write_handout(problem, target)
    terminal.say(f"Wrote the handout to {target}.")
