"""Which of a student's files is the answer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from judge.classroom.intake.candidates import Candidate, Location, Search
from judge.classroom.intake.download import DownloadEntry
from judge.classroom.intake.similarity import statements
from judge.grading.report import Report, Verdict
from judge.grading.submission import InvalidSubmission, Submission
from judge.problem.folder import Problem
from judge.text import printable, shorten

_TEST_FILE = re.compile(r"tests?[_.]|conftest\.|.*_tests?\.", re.IGNORECASE)
_MAX_LISTED = 5


@dataclass(frozen=True)
class NoAnswer:
    place: Location
    message: str
    hint: str
    verdict: Verdict = Verdict.INVALID_SUBMISSION

    def report(self, problem: Problem, sandbox: str) -> Report:
        return Report(
            problem=problem.name,
            verdict=self.verdict,
            score=0.0 if self.verdict is Verdict.INVALID_SUBMISSION else None,
            sandbox=sandbox,
            message=printable(shorten(self.message, 1000)),
            hint=self.hint,
        )


def find_answer(problem: Problem, entries: list[DownloadEntry]) -> Candidate | NoAnswer:
    """The file that defines the function. Failing that, the one that was plainly meant to."""
    function = problem.spec.function
    search = Search(entries)
    code = [candidate for candidate in search.candidates if candidate.is_named_as_code]
    if len(search.candidates) == len(code) == 1 and not search.obstacles:
        return code[0]
    cure = f"Send one .py file or notebook that defines {function}."
    # What could not be read through no fault of the student's may be the answer.
    if ours := next((each for each in search.obstacles if not each.is_students_fault), None):
        hint = "The fault is in the download. Fetch it again, or check its permissions."
        return NoAnswer(ours.place, ours.message, hint, Verdict.JUDGE_ERROR)
    if rivals := _best_definitions(problem, search.candidates):
        if _are_alike(rivals):
            return rivals[0]
        listed = _listed(rival.place.inside or rival.submission.name for rival in rivals)
        message = f"Several files define {function} in different ways: {listed}."
        return NoAnswer(rivals[0].place, message, cure)
    if search.obstacles:
        return NoAnswer(search.obstacles[0].place, search.obstacles[0].message, cure)
    if code:
        meant = [each for each in code if "solution" in each.submission.name.lower()] or code
        meant = [each for each in meant if not _TEST_FILE.match(each.submission.name)] or meant
        if len(meant) == 1:
            return meant[0]
        listed = _listed(each.submission.name for each in code)
        return NoAnswer(meant[0].place, f"None of these defines {function}: {listed}.", cure)
    if files := [entry for entry in entries if entry.kind != "folder"]:
        listed = _listed(entry.parts[-1] for entry in files)
        message = f"There is no Python file or notebook in what was sent: {listed}."
        return NoAnswer(Location(files[0].name), message, cure)
    return NoAnswer(Location(entries[0].name if entries else ""), "No file was sent.", cure)


def _best_definitions(problem: Problem, candidates: list[Candidate]) -> list[Candidate]:
    """Those that define the function, less any that has a better rival."""
    starter = statements(Submission(problem.text("starter.py").encode()))
    ranked: dict[tuple[int, ...], list[Candidate]] = {}
    for candidate in candidates:
        if strength := _definition_strength(candidate.submission, problem.spec.function):
            rank = (
                statements(candidate.submission) != starter,
                not _TEST_FILE.match(candidate.submission.name),
                candidate.is_named_as_code,
                not candidate.place.is_superseded,
                strength,
            )
            ranked.setdefault(rank, []).append(candidate)
    return ranked[max(ranked)] if ranked else []


def _definition_strength(submission: Submission, function: str) -> int:
    """By pattern, so that a file with a syntax error is still found, and its student told."""
    try:
        code = b"\n".join(code for _, code in submission.units())
    except InvalidSubmission:
        code = submission.source
    name = re.escape(function).encode()
    start = rb"(?:^|\r|\xef\xbb\xbf)"
    patterns = (
        rb"%s%s[ \t]*=" % (start, name),
        rb"def +%s\b" % name,
        rb"%sdef +%s\b" % (start, name),
    )
    found = (at for at, pattern in enumerate(patterns, 1) if re.search(pattern, code, re.MULTILINE))
    return max(found, default=0)


def _are_alike(rivals: list[Candidate]) -> bool:
    return len({statements(each.submission) or each.submission.source for each in rivals}) == 1


def _listed(names: Iterable[str]) -> str:
    every = [shorten(name, 80) for name in names]
    rest = f" and {len(every) - _MAX_LISTED:,} more" if len(every) > _MAX_LISTED else ""
    return ", ".join(every[:_MAX_LISTED]) + rest
