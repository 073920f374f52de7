"""Arguments and options that several commands share."""

import math
from pathlib import Path

import click

from judge.sandbox import names

PATH = click.Path(path_type=Path, readable=False)  # each command says what is wrong with a path
JOBS = click.IntRange(1, 256)
_SANDBOX_HELP = "auto, the default, is Docker where it works, else native."


def _problem_names(_context: click.Context, _parameter: click.Parameter, start: str) -> list[str]:
    from judge.problem.catalogue import problem_folders

    return [folder.name for folder in problem_folders() if folder.name.startswith(start)]


def _positive(
    _context: click.Context, _parameter: click.Parameter, points: float | None
) -> float | None:
    if points is not None and not 0 < points < math.inf:
        raise click.BadParameter("It must be a number above 0.")
    return points


def default_answer_file(name: str) -> Path:
    from judge.problem.catalogue import is_assignment_file

    return Path(f"{Path(name).stem}.ipynb" if is_assignment_file(name) else "solution.py")


answer_file = click.argument("file", type=PATH, required=False)
problem = click.argument("name", metavar="PROBLEM", shell_complete=_problem_names)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
points = click.option(
    "--points",
    type=float,
    metavar="N",
    callback=_positive,
    help="What a full score is worth. Default: an assignment's points, or 100.",
)
sandbox = click.option(
    "--sandbox", "sandbox_name", type=click.Choice(names.SAFE), default="auto", help=_SANDBOX_HELP
)
sandbox_or_none = click.option(
    "--sandbox",
    "sandbox_name",
    type=click.Choice(names.ALL),
    default="auto",
    help=f"{_SANDBOX_HELP} none confines nothing: it is for your own code only.",
)
