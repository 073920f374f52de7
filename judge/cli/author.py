"""The author's commands: new, build and verify."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli import options, progress, status, terminal
from judge.text import count, printable

if TYPE_CHECKING:
    from judge.authoring.finding import Verification

_folder = click.argument("folder", metavar="DIR", type=options.PATH)
_SEED_HELP = "Make private hidden cases from this number. Later builds keep it."


@click.command()
@_folder
@click.option("--from", "original", metavar="PROBLEM", help="Copy this problem instead.")
def new(folder: Path, original: str | None) -> None:
    """Write a small problem to edit: problem.toml, statement.md and reference.py."""
    from judge.authoring.scaffold import TEMPLATE, new_problem
    from judge.problem.catalogue import find_problem

    new_problem(folder, find_problem(original) if original else TEMPLATE)
    terminal.say(f"Wrote {folder}. Edit it, then run judge build and judge verify on it.")


@click.command()
@_folder
@click.option("--seed", type=int, metavar="N", help=_SEED_HELP)
@options.sandbox_or_none
def build(folder: Path, seed: int | None, sandbox_name: str) -> None:
    """Draw a problem's cases from its bounds, and write them to cases/."""
    _use_one_thread()
    from judge.authoring.build import build_problem, own_problem
    from judge.authoring.seed import SEED_FILE
    from judge.sandbox.choose import open_sandbox

    problem = own_problem(folder)
    with open_sandbox(sandbox_name) as sandbox, progress.steps() as step:
        built, seed, dropped = build_problem(problem, sandbox, seed, step)
    parts = (
        count(len(built.samples), "sample"),
        count(len(built.hidden), "hidden case"),
        count(len(built.probes), "probe"),
    )
    terminal.say(f"Built {folder}: {', '.join(parts)}.")
    for reason, number in dropped.most_common():
        terminal.say(f"Left out {count(number, 'drawn input')} on which {reason}.")
    if seed:
        terminal.say(f"The hidden cases are private. Keep {SEED_FILE} with them, and secret.")


@click.command()
@click.argument("folders", metavar="DIR...", type=options.PATH, nargs=-1, required=True)
@options.as_json
@options.sandbox_or_none
def verify(folders: tuple[Path, ...], as_json: bool, sandbox_name: str) -> None:
    """Prove problems sound: cases, solutions, mistakes and mutants.

    Each DIR is a problem, a folder of them, or an assignment's .toml file.
    """
    _use_one_thread()
    from judge.authoring.verify import folders_to_verify, verify_many

    results = []
    for result in verify_many(folders_to_verify(list(folders)), sandbox_name):
        results.append(result)
        if not as_json:
            _print_verification(result)
    is_sound = not any(result.findings for result in results)
    if as_json:
        problems = [result.model_dump() for result in results]
        print(json.dumps({"version": 1, "ok": is_sound, "problems": problems}, indent=2))
    sys.exit(status.OK if is_sound else status.FAILED)


def _print_verification(result: "Verification") -> None:
    mark = ("FAILED", "bad") if result.findings else ("ok", "good")
    click.echo(terminal.paint(*mark) + " ", nl=False)
    terminal.say(f"{result.problem}: {result.summary}")
    for finding in result.findings:
        terminal.say(f"{finding.file}: {finding.message}", "  ")
        advice, *to_copy = finding.cure.split("\n")
        terminal.say(advice, "    ")
        for line in to_copy:
            click.echo(f"      {printable(line)}")


def _use_one_thread() -> None:
    """Oracles get thousands of tiny inputs, on which a library's threads only get in the way."""
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
