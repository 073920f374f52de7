"""Arguments and options that several commands share."""

import math
from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)  # each command says what is wrong with a path
DEFAULT_POINTS = 100.0
_SANDBOXES = ("auto", "docker", "native")
_SANDBOX_HELP = "auto, the default, is Docker where an engine answers, else native."


def _problem_names(_context: click.Context, _parameter: click.Parameter, start: str) -> list[str]:
    from judge.problem.catalogue import problem_folders

    return [folder.name for folder in problem_folders() if folder.name.startswith(start)]


def _positive(
    _context: click.Context, _parameter: click.Parameter, points: float | None
) -> float | None:
    if points is not None and not 0 < points < math.inf:
        raise click.BadParameter("It must be a number above 0.")
    return points


problem = click.argument("name", metavar="PROBLEM", shell_complete=_problem_names)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
points = click.option(
    "--points",
    type=float,
    metavar="N",
    callback=_positive,
    help="What a full score is worth. Default: 100.",
)
sandbox = click.option(
    "--sandbox", "sandbox_name", type=click.Choice(_SANDBOXES), default="auto", help=_SANDBOX_HELP
)
sandbox_or_none = click.option(
    "--sandbox",
    "sandbox_name",
    type=click.Choice([*_SANDBOXES, "none"]),
    default="auto",
    help=f"{_SANDBOX_HELP} none confines nothing: it is for your own code only.",
)
