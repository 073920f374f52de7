"""Following a file as it is edited, for `--watch`."""

from collections.abc import Iterator
from pathlib import Path

import watchfiles

from judge.errors import JudgeError
from judge.grading.submission import Submission


def saved_versions(file: Path) -> Iterator[Submission]:
    """The file now, and each time that it or a module of its changes."""
    target = file.resolve()
    # The folder is watched, because many editors save by replacing the file. The time-out catches
    # a save made before watching began, in a package, or on a file system that sends no events.
    changes = watchfiles.watch(
        target.parent,
        watch_filter=lambda _, path: Path(path).name == target.name or path.endswith(".py"),
        step=5,
        recursive=False,
        rust_timeout=500,
        yield_on_timeout=True,
    )
    seen = judged = Submission.read(file, with_modules=True)
    yield judged
    for _ in changes:
        try:
            current = Submission.read(file, with_modules=True)
        except JudgeError:
            continue  # halfway through a save
        # Saving empties or removes a file for a moment, so that counts only if it stays so.
        is_whole = current.source and all(current.modules.get(path) for path in judged.modules)
        is_settled, seen = is_whole or current == seen, current
        if is_settled and current != judged:
            yield (judged := current)
