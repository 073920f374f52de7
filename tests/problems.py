"""Problems of format 2, written for one test."""

import textwrap

from judge import load_problem
from judge.authoring.build import build_problem


def write_problem(folder, spec, **files):
    """`files` are Python files, by their names without the ending."""
    folder.mkdir(parents=True)
    (folder / "problem.toml").write_text('version = 2\ntitle = "T"\n' + textwrap.dedent(spec))
    (folder / "statement.md").write_text("Do it.")
    for name, source in files.items():
        (folder / f"{name}.py").write_text(textwrap.dedent(source).lstrip())
    return load_problem(folder)


def built_problem(folder, sandbox, spec, **files):
    return build_problem(write_problem(folder, spec, **files), sandbox).problem
