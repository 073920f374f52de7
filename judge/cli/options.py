"""Arguments and options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class SandboxName(StrEnum):
    AUTO = "auto"
    DOCKER = "docker"
    NATIVE = "native"


class AnySandboxName(StrEnum):
    """`none` is only ever for one's own code."""

    AUTO = "auto"
    DOCKER = "docker"
    NATIVE = "native"
    NONE = "none"


def _problem_names(incomplete: str) -> list[str]:
    from judge.problem.catalogue import problem_folders

    return [folder.name for folder in problem_folders() if folder.name.startswith(incomplete)]


ProblemArgument = Annotated[
    str,
    typer.Argument(
        metavar="PROBLEM",
        help="A problem folder, or the name of a bundled problem.",
        autocompletion=_problem_names,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
_SANDBOX_HELP = "auto is Docker where an engine answers, else native."
SandboxOption = Annotated[SandboxName, typer.Option("--sandbox", help=_SANDBOX_HELP)]
AnySandboxOption = Annotated[
    AnySandboxName,
    typer.Option(
        "--sandbox", help=f"{_SANDBOX_HELP} none confines nothing: for your own code only."
    ),
]
