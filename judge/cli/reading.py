"""The commands for getting started on a problem: show and start."""

import json
from pathlib import Path

import click

from judge.cli import options, terminal
from judge.errors import JudgeError
from judge.shell import command_line


@click.command()
@options.problem
@click.option("--hint", type=click.IntRange(1), metavar="N", help="Show hint N.")
@click.option("--theory", is_flag=True, help="Show the theory.")
def show(name: str, hint: int | None, theory: bool) -> None:
    """Show a problem's statement, a hint, or its theory."""
    from judge.cli.markdown import print_markdown
    from judge.problem.folder import load_problem
    from judge.problem.statement import statement_markdown
    from judge.text import count

    problem = load_problem(name)
    spec = problem.spec
    if hint and hint > len(spec.hints):
        raise JudgeError(f"{problem.name} has only {count(len(spec.hints), 'hint')}.")
    if theory and not problem.theory:
        raise JudgeError(f"{problem.name} has no theory page.")
    if theory:
        print_markdown(f"# {spec.title}: theory\n\n{problem.theory}", problem.folder)
    if hint:
        print_markdown(
            f"**Hint {hint} of {len(spec.hints)}.** {spec.hints[hint - 1]}", problem.folder
        )
    if not (theory or hint):
        print_markdown(
            f"# {spec.title}\n\n{spec.track}, {spec.difficulty}\n\n{statement_markdown(problem)}",
            problem.folder,
        )
        if offers := ["--hint 1"] * bool(spec.hints) + ["--theory"] * bool(problem.theory):
            terminal.say(f"\nStuck? Add {' or '.join(offers)}.")


@click.command()
@options.problem
@click.argument("file", type=options.PATH, default="solution.py")
def start(name: str, file: Path) -> None:
    """Write a problem's starter code to FILE, or to solution.py."""

    from judge.problem.folder import load_problem

    starter = load_problem(name).starter
    if file.suffix == ".ipynb":
        cell: dict[str, object] = {"cell_type": "code", "source": starter, "metadata": {}}
        cell |= {"outputs": [], "execution_count": None}
        starter = json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]})
    try:
        with file.open("x", encoding="utf-8") as output:
            output.write(starter)
    except FileExistsError as error:
        other = command_line("judge", "start", name, "FILE")
        raise JudgeError(
            f"{file} exists and was left as it is. Name another file: {other}"
        ) from error
    terminal.say(f"Wrote {file}. Edit it, then:\n{command_line('judge', 'run', name, file)}")
