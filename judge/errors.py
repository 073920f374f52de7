"""Faults that stop the judge. A student's mistake is never one of these: it is a verdict."""

from collections.abc import Iterable
from pathlib import Path

from judge.shell import pip_install


class JudgeError(Exception):
    """The judge cannot do its job. The message names the cause and the cure."""


class ProblemError(JudgeError):
    """A problem folder is missing or broken. Lines of `cause` after the first are for copying."""

    def __init__(self, cause: str, path: Path | None = None) -> None:
        super().__init__(f"{path}: {cause}" if path else cause)
        self.cause, self.path = cause, path


class CheckerError(ProblemError):
    """A problem's check.py failed on a result, which then has no verdict."""


class BoundsError(JudgeError):
    """An input breaks the problem's declared types, sizes or constraints."""


class SandboxError(JudgeError):
    """A sandbox could not start, or failed while in use."""


class NoEngineError(SandboxError):
    """This user has no Docker engine, as opposed to one that does not work."""


class LibraryError(SandboxError):
    """A sandbox cannot offer a library that a problem allows."""


class MissingExtraError(JudgeError):
    def __init__(self, extra: str, needed_by: str) -> None:
        super().__init__(
            f"{needed_by} needs the '{extra}' extra. Add it to this install: "
            + pip_install(f"mljudge[{extra}]")
        )


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that names the known word nearest to a mistyped one, if any is near."""
    import difflib

    nearest = difflib.get_close_matches(word, list(known), n=1, cutoff=0.5)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
