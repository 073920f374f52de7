"""The commands for getting started on a problem: show and start."""

from pathlib import Path

import click

from judge.cli import options, terminal
from judge.errors import JudgeError
from judge.shell import command_line
from judge.text import printable


@click.command()
@options.problem
@click.option("--hint", type=click.IntRange(1), metavar="N", help="Show hint N.")
@click.option("--theory", is_flag=True, help="Show the theory.")
def show(name: str, hint: int | None, theory: bool) -> None:
    """Show a problem's statement, a hint, or its theory."""
    from judge.problem.catalogue import is_assignment_file

    if not is_assignment_file(name):
        _show_problem(name, hint, theory)
    elif hint or theory:
        raise JudgeError("Hints and theory belong to one problem. Name it in place of the file.")
    else:
        _show_assignment(name)


def _show_assignment(file: str) -> None:
    from judge.cli.markdown import print_markdown
    from judge.problem.problem_set import load_assignment
    from judge.problem.statement import assignment_facts, statement_markdown, worth

    problem_set = load_assignment(file)
    assignment = problem_set.assignment
    pairs = list(zip(assignment.problems, problem_set.problems, strict=True))
    contents = "".join(f"1. `{problem.name}`: {worth(each)}\n" for each, problem in pairs)
    print_markdown(f"# {assignment.title}\n\n{assignment_facts(assignment)}\n\n{contents}", Path())
    for problem in problem_set.problems:
        click.echo()
        print_markdown(f"# {problem.spec.title}\n\n{statement_markdown(problem)}", problem.folder)


def _show_problem(name: str, hint: int | None, theory: bool) -> None:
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
        extras = {"--hint 1": spec.hints, "--theory": problem.theory}
        if offers := [option for option, content in extras.items() if content]:
            terminal.say(f"\nStuck? Add {' or '.join(offers)}.")


@click.command()
@options.problem
@options.answer_file
def start(name: str, file: Path | None) -> None:
    """Write the starter code to FILE: by default solution.py, or an assignment's notebook."""
    from judge.authoring.answer_sheet import starter_text
    from judge.problem.problem_set import load_problem_set

    file = file or options.default_answer_file(name)
    starter = starter_text(load_problem_set(name), file)
    try:
        with file.open("x", encoding="utf-8") as output:
            output.write(starter)
    except FileExistsError as error:
        other = command_line("judge", "start", name, "FILE")
        raise JudgeError(
            f"{file} exists and was left as it is. Name another file: {other}"
        ) from error
    terminal.say(f"Wrote {file}. Edit it, then:")
    click.echo(printable(command_line("judge", "run", name, file)))
