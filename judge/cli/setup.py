"""The commands for setting up: doctor and completion."""

import sys
from importlib.util import find_spec

import click

from judge.cli import terminal
from judge.errors import JudgeError

_EXTRAS = {
    "author": ("sklearn", "building and verifying the bundled problems"),
    "web": ("django", "judge serve"),
    "cluster": ("celery", "judge worker"),
}


@click.command()
def doctor() -> None:
    """Check the set-up by judging a real solution in each sandbox."""
    from importlib.metadata import version

    terminal.say(f"mljudge {version('mljudge')}, Python {sys.version.split()[0]}, {sys.platform}")
    working = [name for name in ("docker", "native") if _try_sandbox(name)]
    for extra, (module, purpose) in _EXTRAS.items():
        if find_spec(module):
            _line(True, f"the {extra} extra is installed")
        else:
            _line(False, f"the {extra} extra is not installed; it is for {purpose}")
    if not working:
        raise JudgeError(
            "No sandbox works. Start Docker, or run your own code with --sandbox none."
        )
    terminal.say(f"Ready. By default, solutions run in the {working[0]} sandbox.")


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that sets up tab completion.

    For bash, put this in ~/.bashrc: eval "$(judge completion bash)"
    """
    from click.shell_completion import shell_complete

    shell_complete(context.find_root().command, {}, "judge", "_JUDGE_COMPLETE", f"{shell}_source")


def _try_sandbox(name: str) -> bool:
    from judge import Submission, Verdict, judge_one, load_problem, open_sandbox

    problem = load_problem("micro_f1")
    try:
        with open_sandbox(name) as sandbox:
            sandbox.wait_until_ready()
            report = judge_one(problem, Submission.read(problem.folder / "reference.py"), sandbox)
    except JudgeError as error:
        return _line(False, str(error))
    summary = f"{name} sandbox, Python {report.python}: {report.message}"
    return _line(report.verdict is Verdict.ACCEPTED, summary)


def _line(is_fine: bool, text: str) -> bool:
    click.echo(
        terminal.paint("ok  ", "good") if is_fine else terminal.paint("no  ", "partial"), nl=False
    )
    terminal.say(text)
    return is_fine
