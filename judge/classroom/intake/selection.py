"""Which of a student's files is the answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from judge.classroom.intake import names
from judge.classroom.intake.candidates import Candidate, Location, SentFiles
from judge.classroom.intake.modules import modules_beside
from judge.classroom.intake.rivals import best_rivals
from judge.classroom.intake.similarity import code_of, fingerprint
from judge.grading.report import Report, Verdict
from judge.grading.submission import Submission
from judge.problem.folder import Problem
from judge.problem.problem_set import ProblemSet
from judge.text import printable, shorten

_MAX_LISTED = 5
_MAX_COMPARED = 20  # files that differ in their text


@dataclass(frozen=True)
class Selected:
    location: Location
    submission: Submission
    code: list[str]  # of the file and its modules


@dataclass(frozen=True)
class NoAnswer:
    location: Location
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


def select_files(
    problem_set: ProblemSet, sent: SentFiles
) -> Iterator[tuple[Problem, Selected | NoAnswer]]:
    for problem in problem_set.problems:
        answer = select_file(problem, sent)
        if isinstance(answer, Selected):
            shared = answer.submission.shared_with(problem_set.names_beside(problem))
            answer = replace(answer, submission=shared)
        yield problem, answer


def select_file(problem: Problem, sent: SentFiles) -> Selected | NoAnswer:
    """The file that defines the problem's names. Failing that, the one that was meant to."""
    chosen = _choose(sent, problem.spec.names, problem.starter)
    if isinstance(chosen, NoAnswer):
        return chosen
    modules = modules_beside(chosen, sent.candidates)
    code = chosen.code + [
        unit for path, source in modules.items() for unit in code_of(Submission(source, path))
    ]
    return Selected(chosen.location, Submission(chosen.source, chosen.name, modules), code)


def _choose(sent: SentFiles, wanted: Sequence[str], starter: str) -> Candidate | NoAnswer:
    obstacle = sent.obstacle
    # What could not be read through no fault of the student's may be the answer.
    if obstacle and not obstacle.is_students_fault:
        hint = "The fault is in the download. Fetch it again, or check its permissions."
        return NoAnswer(obstacle.location, obstacle.message, hint, Verdict.JUDGE_ERROR)
    asked = " and ".join(wanted)
    cure = f"Send one .py file or notebook that defines {asked}."
    if rivals := best_rivals(sent.candidates, wanted, starter):
        if _are_alike(rivals, wanted):
            return rivals[0]
        listed = _listed("/".join(each.parts[1:]) or each.name for each in rivals)
        message = f"Several files define {asked} in different ways: {listed}."
        return NoAnswer(rivals[0].location, message, cure)
    if obstacle:
        return NoAnswer(obstacle.location, obstacle.message, cure)
    if meant := _meant_as_answer(sent.candidates):
        if len(meant) == 1:
            return meant[0]
        listed = _listed(each.name for each in meant)
        return NoAnswer(meant[0].location, f"None of these defines {asked}: {listed}.", cure)
    if files := [entry for entry in sent.entries if entry.kind != "folder"]:
        listed = _listed(entry.parts[-1] for entry in files)
        message = f"There is no Python file or notebook in what was sent: {listed}."
        return NoAnswer(Location(files[0].name), message, cure)
    folder = sent.entries[0].name if sent.entries else ""
    return NoAnswer(Location(folder), "No file was sent.", cure)


def _meant_as_answer(candidates: list[Candidate]) -> list[Candidate]:
    code = [each for each in candidates if names.is_code(each.name)]
    code = [each for each in code if not any(other.replaces(each) for other in code)]
    code = [each for each in code if "solution" in each.name.lower()] or code
    return [each for each in code if not names.is_test(each.name)] or code


def _are_alike(rivals: list[Candidate], wanted: Sequence[str]) -> bool:
    first, *others = {each.source: each for each in rivals}.values()
    if not others:
        return True
    if len(others) >= _MAX_COMPARED or not (expected := fingerprint(first.code, wanted)):
        return False
    return all(fingerprint(each.code, wanted) == expected for each in others)


def _listed(files: Iterable[str]) -> str:
    every = [shorten(name, 80) for name in files]
    rest = f" and {len(every) - _MAX_LISTED:,} more" if len(every) > _MAX_LISTED else ""
    return ", ".join(every[:_MAX_LISTED]) + rest
