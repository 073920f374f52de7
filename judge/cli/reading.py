"""The commands for finding a problem and getting started: list, show, learn and start."""

import json
from pathlib import Path
from typing import Annotated

import typer

from judge.cli import terminal
from judge.cli.options import JsonOption, ProblemArgument
from judge.errors import JudgeError
from judge.text import printable


def list_problems(as_json: JsonOption = False) -> None:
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
    typer.echo(
        "\n".join([*lines, "Next: judge learn TRACK, judge show PROBLEM, judge start PROBLEM"])
    )


def show(
    name: ProblemArgument,
    hint: Annotated[int, typer.Option(min=0, metavar="N", help="Show hint N, from 1 up.")] = 0,
    theory: Annotated[bool, typer.Option("--theory", help="Show the theory.")] = False,
) -> None:
    """Show a problem's statement, a hint, or its theory."""
    from judge.cli.markdown import print_markdown
    from judge.problem.folder import load_problem
    from judge.problem.statement import statement_markdown
    from judge.text import count

    problem = load_problem(name)
    spec = problem.spec
    if hint > len(spec.hints):
        raise JudgeError(f"{problem.name} has only {count(len(spec.hints), 'hint')}.")
    if theory:
        print_markdown(f"# {spec.title}: theory\n\n{problem.text('theory.md')}")
    if hint:
        print_markdown(f"**Hint {hint} of {len(spec.hints)}.** {spec.hints[hint - 1]}")
    if not (theory or hint):
        print_markdown(
            f"# {spec.title}\n\n{spec.track}, {spec.difficulty}\n\n{statement_markdown(problem)}"
        )
        terminal.say(f"\nStuck? Add {'--hint 1 or ' if spec.hints else ''}--theory.")


def learn(
    track: Annotated[
        str, typer.Argument(help="A track from `judge list`; its first word is enough.")
    ],
) -> None:
    """Read a track's lesson."""
    from judge.cli.markdown import print_markdown
    from judge.problem.catalogue import find_track
    from judge.problem.files import read_text

    found = find_track(track)
    if not found.lesson:
        raise JudgeError(f"The track '{found.title}' has no lesson.")
    print_markdown(read_text(found.lesson))
    terminal.say(f"\nPractise, in this order: {', '.join(entry.name for entry in found.entries)}")


def start(
    name: ProblemArgument,
    file: Annotated[Path, typer.Argument(help="Where to write it.")] = Path("solution.py"),
) -> None:
    """Write a problem's starter code to a new file."""
    import shlex

    from judge.problem.folder import load_problem

    starter = load_problem(name).text("starter.py")
    try:
        with file.open("x", encoding="utf-8") as output:
            output.write(starter)
    except FileExistsError as error:
        other = f"judge start {shlex.quote(name)} FILE"
        raise JudgeError(
            f"{file} exists and was left as it is. Name another file: {other}"
        ) from error
    terminal.say(f"Wrote {file}. Edit it, then:\n{shlex.join(['judge', 'run', name, str(file)])}")
