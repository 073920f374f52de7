"""A student's copy of a problem, or of an assignment."""

import shutil
from pathlib import Path

from judge.authoring.answer_sheet import notebook_sheet, script_sheet
from judge.authoring.scaffold import require_unused
from judge.problem import layout
from judge.problem.case_files import read_file, write_files
from judge.problem.folder import Problem
from judge.problem.pages import images
from judge.problem.problem_set import ProblemSet
from judge.problem.statement import statement_markdown


def write_handout(problem: Problem, target: Path) -> None:
    require_unused(target)
    readme = (
        f"# {problem.spec.title}\n\n{statement_markdown(problem)}\n## Checking your work\n\n"
        "In this folder, `judge start .` writes solution.py, and `judge run . solution.py` runs it "
        "on the samples. The hidden cases are not in this handout.\n"
    )
    samples = read_file(problem.folder / layout.SAMPLES)
    figures = images(problem.folder, problem.text(layout.STATEMENT), problem.theory)
    (target / "cases").mkdir(parents=True)
    (target / "README.md").write_text(readme, encoding="utf-8")
    # What goes in is listed, not what stays out, so that no stray file of the author's can leak.
    for file in layout.PUBLIC:
        if (problem.folder / file).exists():
            shutil.copyfile(problem.folder / file, target / file)
    for figure in figures:
        copy = target / figure.resolve().relative_to(problem.folder.resolve())
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(figure, copy)
    (target / layout.STARTER).write_text(problem.starter, encoding="utf-8")
    write_files({target / layout.SAMPLES: samples | {"handout": True}})


def write_assignment_handout(problem_set: ProblemSet, target: Path) -> None:
    """Students have the bundled problems already. Each other one gets a folder of its name."""
    require_unused(target)
    places = [problem.name for problem in problem_set.problems]
    texts = {
        "ipynb": notebook_sheet(problem_set, places),
        "py": script_sheet(problem_set, places),
        "toml": problem_set.as_toml(places),
    }
    target.mkdir(parents=True, exist_ok=True)
    for suffix, text in texts.items():
        (target / f"{problem_set.name}.{suffix}").write_text(text, encoding="utf-8")
    for problem in problem_set.problems:
        if not problem.is_bundled:
            write_handout(problem, target / problem.name)
