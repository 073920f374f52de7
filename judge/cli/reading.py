"""The commands for finding a problem and getting started: list, show, learn and start."""

import json
from pathlib import Path

import click

from judge.cli import options, terminal
from judge.errors import JudgeError
from judge.shell import command_line
from judge.text import printable


@click.command("list")
@options.as_json
def list_problems(as_json: bool) -> None:
    """List the bundled problems, by track."""
    from judge.problem.catalogue import tracks

    found = tracks()
    entries = [entry for track in found for entry in track.entries]
    if as_json:
        print(json.dumps([entry._asdict() for entry in entries], indent=2))
        return
    column = max((len(entry.name) for entry in entries), default=0)
    lines = []
    for track in found:
        lines.append(terminal.paint(printable(track.title), "heading"))
        for entry in track.entries:
            lines.append(printable(f"  {entry.name:{column}}  {entry.difficulty:6}  {entry.title}"))
        lines.append("")
    click.echo(
        "\n".join([*lines, "Next: judge learn TRACK, judge show PROBLEM, judge start PROBLEM"])
    )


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
        print_markdown(f"# {spec.title}: theory\n\n{problem.theory}")
    if hint:
        print_markdown(f"**Hint {hint} of {len(spec.hints)}.** {spec.hints[hint - 1]}")
    if not (theory or hint):
        print_markdown(
            f"# {spec.title}\n\n{spec.track}, {spec.difficulty}\n\n{statement_markdown(problem)}"
        )
        if offers := ["--hint 1"] * bool(spec.hints) + ["--theory"] * bool(problem.theory):
            terminal.say(f"\nStuck? Add {' or '.join(offers)}.")


@click.command()
@click.argument("track")
def learn(track: str) -> None:
    """Read a track's lesson. The start of its name is enough."""
    from judge.cli.markdown import print_markdown
    from judge.problem.catalogue import find_track
    from judge.problem.files import read_text

    found = find_track(track)
    if not found.lesson:
        raise JudgeError(f"The track '{found.title}' has no lesson.")
    print_markdown(read_text(found.lesson))
    terminal.say(f"\nPractise, in this order: {', '.join(entry.name for entry in found.entries)}")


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
