"""The commands of the online judge: serve, worker, account, backup and restore."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options, terminal
from judge.cli.extras import EXTRAS
from judge.errors import JudgeError, MissingExtraError

if TYPE_CHECKING:
    from judge.web.options import Options

_data = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    envvar="JUDGE_DATA",
    help="The folder for the database and the secret key. Default: in your user data folder.",
)
_problems = click.option(
    "--problems",
    type=options.PATH,
    metavar="DIR",
    help="A folder of problems, in place of the bundled ones.",
)
_private_problems = click.option(
    "--private-problems",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of more problems, which students see only through an assignment.",
)
_jobs = click.option(
    "--jobs",
    type=options.JOBS,
    metavar="N",
    help="Sandboxes. Default: one more than the cores.",
)


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8000. 0 picks a free one."
)
@click.option(
    "--host", metavar="ADDRESS", help="Default: loopback. 0.0.0.0 opens it to the network."
)
@_data
@_problems
@_private_problems
@_jobs
@options.sandbox
@click.option("--sign-up/--no-sign-up", default=True, help="Whether visitors may make accounts.")
@click.option(
    "--join-code",
    type=str.strip,
    metavar="CODE",
    envvar="JUDGE_JOIN_CODE",
    help="Ask for this at sign-up.",
)
@click.option("--url", metavar="ADDRESS", help="The public address, if behind a proxy.")
@click.option(
    "--proxy", metavar="ADDRESS", help="Where an https proxy connects from. Default: loopback."
)
def serve(sandbox_name: str, **given: Any) -> None:
    """Start the online judge."""
    chosen = _options("serve", sandbox=sandbox_name, **given)
    from judge.web.startup import open_site

    open_site(chosen)
    from judge.web.server import run_server

    run_server(chosen)


@click.command()
@_problems
@_private_problems
@_jobs
@options.sandbox
def worker(sandbox_name: str, **given: Any) -> None:
    """Judge for a site on other machines.

    It needs the site's JUDGE_DATABASE_URL and JUDGE_BROKER_URL.
    """
    chosen = _options("worker", sandbox=sandbox_name, **given)
    from judge.web.startup import join_site

    join_site(chosen)
    from judge.web.queue.cluster import run_worker

    run_worker(chosen)


@click.command()
@click.argument("name")
@click.option("--instructor/--student", default=None, help="Default: as it was, or else a student.")
@_data
def account(name: str, instructor: bool | None, data: Path | None) -> None:
    """Make an account on the site, or set its password.

    The password is typed, or is a line on standard input.
    """
    chosen = _options("account", data=data)
    from judge.web.startup import open_site

    open_site(chosen)
    from django.core.exceptions import ValidationError

    from judge.web.accounts.users import account_named, save_account

    try:
        user = account_named(name)
        is_new = user.pk is None
        prompt = "Password" if is_new else f"New password for the existing account {user.username}"
        save_account(user, _read_password(prompt), instructor)
    except ValidationError as error:
        raise JudgeError(" ".join(error.messages)) from error
    done = "Made a new account" if is_new else "Changed the password of an existing account"
    role = "an instructor" if user.is_staff else "a student"
    terminal.say(f"{done}: {user.username} can log in as {role}. Data is in {chosen.data_place}.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_data
def backup(file: Path, data: Path | None) -> None:
    """Copy the site's database to a new FILE.

    The site may be running.
    """
    chosen = _options("backup", data=data)
    from judge.web.backup import back_up

    back_up(chosen, file)
    terminal.say(f"Backed up {chosen.data_place} to {file}. `judge restore` reads it.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_data
def restore(file: Path, data: Path | None) -> None:
    """Make a site from the backup in FILE.

    It needs a new data folder, or an empty PostgreSQL database.
    """
    chosen = _options("restore", data=data)
    from judge.web import backup

    backup.restore(chosen, file)
    terminal.say(f"Restored {file} to {chosen.data_place}.")


def _read_password(prompt: str) -> str:
    if sys.stdin.isatty():
        return str(click.prompt(prompt, hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().rstrip("\r\n")


def _options(command: str, **given: Any) -> "Options":
    is_cluster = command == "worker" or os.environ.get("JUDGE_DATABASE_URL")
    extra = "cluster" if is_cluster else "web"
    if not EXTRAS[extra].is_installed:
        raise MissingExtraError(extra, f"`judge {command}`")
    from judge.web.options import Options

    return Options(**{name: value for name, value in given.items() if value is not None})
