"""Starting a problem from the template, or from another problem."""

import shutil
from pathlib import Path

from judge.errors import JudgeError

TEMPLATE = Path(__file__).with_name("template")


def require_unused(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise JudgeError(f"{folder} exists and was left as it is. Name a new or empty folder.")


def new_problem(folder: Path, original: Path = TEMPLATE) -> None:
    require_unused(folder)
    for source in list(original.rglob("*")):
        if source.is_file() and source.suffix != ".pyc":
            target = folder / source.relative_to(original)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)  # not its permissions: an install may be read-only
