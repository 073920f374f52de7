"""The `judge` command: its subcommands, and what becomes of errors."""

import io
import os
import sys
from typing import Annotated

import typer

from judge.cli import author, doctor, export, grade, reading, run, site, terminal
from judge.errors import JudgeError

app = typer.Typer(
    name="judge",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(reading.list_problems)
for command in (
    reading.show,
    reading.learn,
    reading.start,
    run.run,
    author.new,
    author.build,
    author.verify,
    export.export,
    grade.grade,
    site.serve,
    site.worker,
    site.account,
    doctor.doctor,
):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"mljudge {version('mljudge')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Implement ML functions from scratch, and have them judged in a sandbox."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="judge")
    except JudgeError as error:
        terminal.complain(str(error))
    except OSError as error:
        terminal.complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        terminal.complain(
            f"This is a fault in the judge: {error!r}. Set JUDGE_DEBUG=1 for the traceback."
        )
    sys.exit(2)
