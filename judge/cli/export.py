"""The `export` command."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli import terminal
from judge.cli.grade import DEFAULT_POINTS, PointsOption
from judge.cli.options import ProblemArgument
from judge.errors import JudgeError

_TARGET_HELP = "Default: handout/<problem>, or <problem>-autograder.zip."
_GRADESCOPE_HELP = "Write a Gradescope autograder instead. It holds the hidden cases."


def export(
    name: ProblemArgument,
    target: Annotated[Path | None, typer.Argument(help=_TARGET_HELP)] = None,
    gradescope: Annotated[bool, typer.Option("--gradescope", help=_GRADESCOPE_HELP)] = False,
    points: PointsOption = None,
) -> None:
    """Write a student handout, or a Gradescope autograder."""
    from judge.problem.folder import load_problem

    problem = load_problem(name)
    if gradescope:
        from judge.classroom.gradescope.package import write_autograder

        target, points = target or Path(f"{problem.name}-autograder.zip"), points or DEFAULT_POINTS
        write_autograder(problem, target, points)
        terminal.say(
            f"Wrote the autograder to {target}, for an assignment of {points:g} points. "
            "It holds the hidden cases: upload it to Gradescope and keep it from students."
        )
        return
    if points or (target and target.suffix == ".zip"):
        raise JudgeError(
            "A handout is a folder, without points. For an autograder, add --gradescope."
        )
    from judge.authoring.handout import write_handout

    target = target or Path("handout", problem.name)
    write_handout(problem, target)
    terminal.say(f"Wrote the handout to {target}.")
