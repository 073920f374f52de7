"""The seed of a problem's hidden cases. A private one is kept outside `cases/`, to outlive it."""

from judge.errors import ProblemError
from judge.problem import layout
from judge.problem.case_files import read_file
from judge.problem.folder import Problem

PUBLIC_SEED = 0
SEED_FILE = "seed.txt"


def stored_seed(problem: Problem) -> int:
    """Rebuilding must not swap an instructor's private cases for the public ones."""
    path, hidden = problem.folder / SEED_FILE, problem.folder / layout.HIDDEN
    try:
        if path.exists():
            return int(problem.text(SEED_FILE))
        path = hidden
        return int(read_file(hidden)["seed"]) if hidden.exists() else PUBLIC_SEED
    except (ProblemError, LookupError, TypeError, ValueError) as error:
        cure = f"Build with --seed; the public seed is {PUBLIC_SEED}."
        raise ProblemError(f"the seed cannot be read from it. {cure}", path) from error


def keep_seed(problem: Problem, seed: int) -> None:
    path = problem.folder / SEED_FILE
    if seed == PUBLIC_SEED:
        path.unlink(missing_ok=True)
    else:
        path.write_text(f"{seed}\n", encoding="utf-8")
