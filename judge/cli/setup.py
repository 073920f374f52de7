"""The commands for setting up: doctor and completion."""

import sys
from importlib.util import find_spec

import click

from judge.cli import terminal
from judge.cli.extras import EXTRAS
from judge.errors import JudgeError, SandboxError
from judge.sandbox import names
from judge.shell import pip_install


@click.command()
@click.option("--prune", is_flag=True, help="Remove the images that other versions have left.")
def doctor(prune: bool) -> None:
    """Check the set-up by judging a real solution in each sandbox, and list the images."""
    from importlib.metadata import version

    terminal.say(f"mljudge {version('mljudge')}, Python {sys.version.split()[0]}, {sys.platform}")
    working = [name for name in names.CONFINING if _try_sandbox(name)]
    if "native" in working:
        _check_libraries()
    _list_images(prune)
    for name, extra in EXTRAS.items():
        if extra.is_installed:
            _line(True, f"the {name} extra is installed")
        else:
            _line(False, f"the {name} extra is not installed; it is for {extra.purpose}")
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
    from judge.problem import layout

    problem = load_problem("micro_f1")
    try:
        with open_sandbox(name) as sandbox:
            sandbox.wait_until_ready()
            report = judge_one(problem, Submission.read(problem.folder / layout.REFERENCE), sandbox)
    except JudgeError as error:
        return _line(False, str(error))
    summary = f"{name} sandbox, {report.versions}: {report.message}"
    return _line(report.verdict is Verdict.ACCEPTED, summary)


def _check_libraries() -> None:
    from judge.supervisor.libraries import LIBRARIES

    for name, library in LIBRARIES.items():
        if find_spec(name):
            _line(True, f"the native sandbox has {library.title}")
        else:
            purpose = f"problems that allow it need Docker, or `{pip_install(name)}`"
            _line(False, f"the native sandbox lacks {library.title}; {purpose}")


def _list_images(prune: bool) -> None:
    from judge.sandbox.engine import find_engine
    from judge.sandbox.image import list_images, remove_image

    try:
        engine = find_engine()
        images = list_images(engine)
    except SandboxError:
        return  # the line on the docker sandbox has said why
    for image in images:
        described = f"image {image.name}, {image.size / 1e6:,.0f} MB"
        if not image.is_stale:
            _line(True, described)
        elif not prune:
            _line(False, f"{described}, is stale; --prune removes it")
        elif remove_image(engine, image.name):
            _line(True, f"{described}, was stale and is removed")
        else:
            _line(False, f"{described}, is stale, but a container uses it")


def _line(is_fine: bool, text: str) -> bool:
    click.echo(
        terminal.paint("ok  ", "good") if is_fine else terminal.paint("no  ", "partial"), nl=False
    )
    terminal.say(text)
    return is_fine
