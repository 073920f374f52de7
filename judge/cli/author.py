"""The author's commands: new, build and verify."""

import json
from pathlib import Path
from typing import Annotated

import typer

from judge.cli import terminal
from judge.cli.options import AnySandboxName, AnySandboxOption, JsonOption
from judge.text import count, printable

Folder = Annotated[Path, typer.Argument(metavar="DIR")]
_SEED_HELP = "Make private hidden cases from this number. Later builds keep it."


def new(folder: Folder) -> None:
    """Write a small, complete problem to edit."""
    from judge.authoring.scaffold import new_problem

    new_problem(folder)
    terminal.say(f"Wrote {folder}. Edit it, then run judge build and judge verify on it.")


def build(
    folder: Folder,
    seed: Annotated[int | None, typer.Option(help=_SEED_HELP)] = None,
    sandbox_name: AnySandboxOption = AnySandboxName.AUTO,
) -> None:
    """Run a problem's generate.py and write its cases."""
    from judge.authoring.build import build_problem, own_problem
    from judge.sandbox.choose import open_sandbox

    problem = own_problem(folder)
    with open_sandbox(sandbox_name) as sandbox:
        built = build_problem(problem, sandbox, seed)
    parts = (
        count(len(built.samples), "sample"),
        count(len(built.hidden), "hidden case"),
        count(len(built.probes), "probe"),
    )
    terminal.say(f"Built {folder}: {', '.join(parts)}.")


def verify(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="Problems, or folders of them.")
    ],
    as_json: JsonOption = False,
    sandbox_name: AnySandboxOption = AnySandboxName.AUTO,
) -> None:
    """Prove problems sound: cases, solutions, mistakes and mutants."""
    from judge.authoring.verify import folders_to_verify, verify_problem
    from judge.sandbox.choose import open_sandbox

    found = folders_to_verify(folders)
    results = []
    with open_sandbox(sandbox_name) as sandbox:
        for folder in found:
            results.append(result := verify_problem(folder, sandbox))
            if not as_json:
                mark = ("FAILED", "bad") if result.findings else ("ok", "good")
                typer.echo(terminal.paint(*mark) + " ", nl=False)
                terminal.say(f"{folder}: {result.summary}")
                for finding in result.findings:
                    terminal.say(f"{finding.file}: {finding.message}", "  ")
                    advice, *to_copy = finding.cure.split("\n")
                    terminal.say(advice, "    ")
                    for line in to_copy:
                        typer.echo(f"      {printable(line)}")
    is_sound = not any(result.findings for result in results)
    if as_json:
        problems = [result.model_dump() for result in results]
        print(json.dumps({"version": 1, "ok": is_sound, "problems": problems}, indent=2))
    raise typer.Exit(0 if is_sound else 1)
