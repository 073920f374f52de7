"""The `export` command."""

from pathlib import Path

import click

from judge.cli import options, terminal
from judge.errors import JudgeError

_GRADESCOPE_HELP = "Write a Gradescope autograder instead. It holds the hidden cases."


@click.command()
@options.problem
@click.argument("target", type=options.PATH, required=False)
@click.option("--gradescope", is_flag=True, help=_GRADESCOPE_HELP)
@options.points
def export(name: str, target: Path | None, gradescope: bool, points: float | None) -> None:
    """Write a student handout, or a Gradescope autograder.

    TARGET defaults to handout/<problem>, or <problem>-autograder.zip.
    """
    from judge.problem.folder import load_problem

    problem = load_problem(name)
    if gradescope:
        from judge.classroom.gradescope.package import write_autograder

        target, points = (
            target or Path(f"{problem.name}-autograder.zip"),
            points or options.DEFAULT_POINTS,
        )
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
