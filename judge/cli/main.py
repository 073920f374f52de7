"""The `judge` command: its subcommands, and what becomes of errors."""

import atexit
import gc
import os
import sys

import click

from judge.cli import author, catalogue, export, grade, reading, run, setup, site, status, terminal
from judge.errors import JudgeError

_COMMANDS = (
    *(catalogue.list_problems, reading.show, catalogue.learn, reading.start, run.run),
    *(author.new, author.build, author.verify, export.export, grade.grade),
    *(site.serve, site.worker, site.account, site.backup, site.restore),
    *(setup.doctor, setup.completion),
)


class _InGivenOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InGivenOrder, commands=_COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="mljudge", message="%(package)s %(version)s")
def judge() -> None:
    """Implement ML functions from scratch, and have them judged in a sandbox.

    PROBLEM is a problem folder, the name of a bundled problem, or an assignment's .toml file.
    """


def _arguments() -> list[str]:
    """Windows' shells leave ~ and * to the program. Click would expand $name and %name% too."""
    if sys.platform != "win32":
        return sys.argv[1:]
    import glob

    arguments = []
    for word in map(os.path.expanduser, sys.argv[1:]):
        # pathlib takes no absolute pattern.
        matches = glob.glob(word) if "*" in word else []  # noqa: PTH207
        arguments += matches or [word]
    return arguments


def main() -> None:
    terminal.use_utf8()
    # Start-up is most of a command's time. These spare it a search of every installed package
    # for pydantic plugins, and collections of young objects that are nearly all there to stay.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        sys.exit(judge(_arguments(), prog_name="judge", standalone_mode=False))
    except SystemExit as ending:
        if sys.argv[1:2] == ["run"] and isinstance(ending.code, int):
            # It has closed all that it opened, and `click.echo` flushes. Python's own clean-up
            # would only keep the student waiting.
            os._exit(ending.code)
        raise
    except click.Abort:
        sys.exit(status.INTERRUPTED)
    except click.ClickException as error:
        error.show()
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
    sys.exit(status.ERROR)
