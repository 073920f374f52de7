"""A student's copy of a problem."""

import shutil
from pathlib import Path

from judge.authoring.scaffold import require_unused
from judge.problem import cases
from judge.problem.catalogue import SPEC_FILE
from judge.problem.folder import Problem
from judge.problem.statement import statement_markdown

# What goes in is listed, not what stays out, so that no stray file of the author's can leak.
_PUBLIC = (SPEC_FILE, "statement.md", "theory.md", "starter.py", cases.PROBES)


def write_handout(problem: Problem, target: Path) -> None:
    require_unused(target)
    readme = (
        f"# {problem.spec.title}\n\n{statement_markdown(problem)}\n## Checking your work\n\n"
        "In this folder, `judge start .` writes solution.py, and `judge run . solution.py` runs it "
        "on the samples. The hidden cases are not in this handout.\n"
    )
    samples = cases.read_file(problem.folder / cases.SAMPLES)
    (target / "cases").mkdir(parents=True)
    (target / "README.md").write_text(readme, encoding="utf-8")
    cases.write_file(target / cases.SAMPLES, samples | {"handout": True})
    for file in _PUBLIC:
        shutil.copyfile(problem.folder / file, target / file)
