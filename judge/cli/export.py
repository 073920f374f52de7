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

    TARGET defaults to handout/<name>, or <name>-autograder.zip.
    """
    from judge.problem.problem_set import load_problem_set

    problem_set = load_problem_set(name)
    if gradescope:
        from judge.classroom.gradescope.package import write_autograder

        target = target or Path(f"{problem_set.name}-autograder.zip")
        points = points or problem_set.assignment.max_points
        write_autograder(problem_set, target, points)
        terminal.say(
            f"Wrote the autograder to {target}, for an assignment of {points:g} points. "
            "It holds the hidden cases: upload it to Gradescope and keep it from students."
        )
        return
    if points or (target and target.suffix in (".zip", ".ipynb")):
        raise JudgeError(
            "A handout is a folder, without points. For an autograder, add --gradescope. "
            "For a notebook alone, use judge start."
        )
    from judge.authoring.handout import write_assignment_handout, write_handout

    target = target or Path("handout", problem_set.name)
    if problem_set.file:
        write_assignment_handout(problem_set, target)
    else:
        write_handout(problem_set.problems[0], target)
    terminal.say(f"Wrote the handout to {target}.")
