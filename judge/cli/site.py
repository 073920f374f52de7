"""The commands of the online judge: serve, worker and account."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from judge.cli import terminal
from judge.cli.options import SandboxName, SandboxOption
from judge.errors import JudgeError, MissingExtraError

if TYPE_CHECKING:
    from judge.web.options import Options

_EXTRAS = {
    "web": (
        "dj_database_url",
        "django",
        "latex2mathml",
        "mdit_py_plugins",
        "platformdirs",
        "waitress",
        "whitenoise",
    ),
    "cluster": ("celery", "psycopg", "psycopg_pool", "redis"),
}

DataOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="JUDGE_DATA",
        file_okay=False,
        help="The folder for the database and the secret key. Default: in your user data folder.",
    ),
]
ProblemsOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A folder of problems, in place of the bundled ones."),
]
JobsOption = Annotated[
    int | None,
    typer.Option(min=1, max=256, metavar="N", help="Sandboxes. Default: one more than the cores."),
]


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 opens the site to the network.")
    ] = "127.0.0.1",
    data: DataOption = None,
    problems: ProblemsOption = None,
    jobs: JobsOption = None,
    sandbox: SandboxOption = SandboxName.AUTO,
    sign_up: Annotated[bool, typer.Option(help="Whether visitors may make accounts.")] = True,
    join_code: Annotated[
        str,
        typer.Option(metavar="CODE", envvar="JUDGE_JOIN_CODE", help="Ask for this at sign-up."),
    ] = "",
    url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The public address, if behind a proxy.")
    ] = "",
    proxy: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where an https proxy connects from.")
    ] = "127.0.0.1",
) -> None:
    """Start the online judge."""
    options = _options(
        "serve",
        port=port,
        host=host,
        data=data,
        problems=problems,
        jobs=jobs,
        sandbox=sandbox,
        sign_up=sign_up,
        join_code=join_code.strip(),
        url=url,
        proxy=proxy,
    )
    from judge.web.startup import open_site

    open_site(options)
    from judge.web.server import run_server

    run_server(options)


def worker(
    problems: ProblemsOption = None,
    jobs: JobsOption = None,
    sandbox: SandboxOption = SandboxName.AUTO,
) -> None:
    """Judge for a site that has JUDGE_DATABASE_URL and JUDGE_BROKER_URL set."""
    options = _options("worker", problems=problems, jobs=jobs, sandbox=sandbox)
    from judge.web.startup import join_site

    join_site(options)
    from judge.web.cluster import run_worker

    run_worker(options)


def account(
    name: Annotated[str, typer.Argument(help="The name to log in with.")],
    instructor: Annotated[
        bool | None,
        typer.Option("--instructor/--student", help="Default: as it was, or else a student."),
    ] = None,
    data: DataOption = None,
) -> None:
    """Make an account on the site, or set its password: typed, or a line on standard input."""
    options = _options("account", data=data)
    from judge.web.startup import open_site

    open_site(options)
    from django.core.exceptions import ValidationError

    from judge.web.forms import save_account

    if sys.stdin.isatty():
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    try:
        user = save_account(name, password, instructor)
    except ValidationError as error:
        raise JudgeError(" ".join(error.messages)) from error
    role = "an instructor" if user.is_staff else "a student"
    terminal.say(f"{user.username} can log in as {role}. Data is in {options.data_place}.")


def _options(command: str, **given: Any) -> "Options":
    is_cluster = command == "worker" or os.environ.get("JUDGE_DATABASE_URL")
    needed = _EXTRAS["web"] + (_EXTRAS["cluster"] if is_cluster else ())
    if not all(map(find_spec, needed)):
        raise MissingExtraError("cluster" if is_cluster else "web", f"`judge {command}`")
    from judge.web.options import Options

    return Options(**{name: value for name, value in given.items() if value is not None})
