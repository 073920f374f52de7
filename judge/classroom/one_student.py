"""Judging one student's folder or zip, in which each answer is found as for a class."""

from pathlib import Path

from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.download import open_download
from judge.classroom.intake.selection import NoAnswer, select_files
from judge.grading.assignment_report import AssignmentReport
from judge.judging import judge_one
from judge.problem.problem_set import ProblemSet
from judge.sandbox.sandbox import Sandbox


def judge_folder(
    problem_set: ProblemSet, path: Path, sandbox: Sandbox, *, samples_only: bool = False
) -> AssignmentReport:
    with open_download(path, [problem.folder for problem in problem_set.problems]) as entries:
        sent = SentFiles(entries)
    reports = [
        answer.report(problem, sandbox.name)
        if isinstance(answer, NoAnswer)
        else judge_one(problem, answer.submission, sandbox, samples_only=samples_only)
        for problem, answer in select_files(problem_set, sent)
    ]
    return AssignmentReport.of(problem_set.assignment, reports)
