"""The code is loaded once and called for each case, and no failure gets a second try."""

import shutil

import pytest

from judge import judge_one, load_problem
from judge.grading.runner import CaseRunner
from judge.grading.submission import Submission
from judge.problem import layout
from judge.problem.case_files import read_file, write_files
from judge.problem.cases import Group
from judge.supervisor.wire import Budget
from tests.sources import RIGHT, right_after, solution

COUNTS = "import itertools, sys\ncalls = itertools.count(1)\nprint(end='')"


def runner(problem, source, sandbox):
    return CaseRunner(problem, Submission.of(source).units(), sandbox)


def failed(report):
    return [case.name for case in report.cases if case.verdict.is_failure]


def test_every_call_is_made_once_in_one_process(micro_f1, each_sandbox):
    source = solution("return float(next(calls))", COUNTS)
    groups = micro_f1.groups[:4]
    results = runner(micro_f1, source, each_sandbox).run(groups)
    returned = [call.outcome.value for result in results for call in result.calls]
    assert returned == list(range(1, 1 + sum(len(group.cases) for group in groups)))


@pytest.mark.parametrize("failure", ["return 0.12", "raise ValueError", "sys.exit()"])
@pytest.mark.parametrize("call", [2, 100])
def test_a_failure_on_a_later_call_alone_is_not_retried(failure, call, micro_f1, sandbox):
    source = right_after(f"if next(calls) == {call}: {failure}", COUNTS)
    report = judge_one(micro_f1, source, sandbox)
    assert failed(report) == ["all right" if call == 2 else "small inputs"]


def test_one_failing_probe_costs_one_case(micro_f1, sandbox):
    report = judge_one(micro_f1, right_after("if y_true == y_pred == [0]: return 0.5"), sandbox)
    assert (report.verdict, failed(report)) == ("wrong_answer", ["small inputs"])
    assert report.score == 1 - 1 / len(report.cases)
    assert report.counterexample.args == {"y_true": [0], "y_pred": [0]}


def test_a_hidden_case_between_samples_is_judged_in_place_and_never_shown(micro_f1, each_sandbox):
    first, second, hidden = (Group((case,)) for case in (*micro_f1.samples[:2], micro_f1.hidden[9]))
    source = right_after("seen.append(len(y_true)); print(seen)", "seen = []")
    results = runner(micro_f1, source, each_sandbox).run([first, hidden, second])
    calls = [result.decisive for result in results]
    assert [call.verdict for call in calls] == ["accepted"] * 3
    assert [call.outcome.output for call in calls] == [b"[6]\n", b"", b"[3]\n"]


def test_what_a_child_receives_does_not_depend_on_expected_values(micro_f1, sandbox, tmp_path):
    changed = shutil.copytree(micro_f1.folder, tmp_path / "micro_f1")
    for path in (changed / file for file in (layout.SAMPLES, layout.PROBES, layout.HIDDEN)):
        content = read_file(path)
        cases = [case | {"expected": 1 / 7**at} for at, case in enumerate(content["cases"][:99])]
        write_files({path: content | {"cases": cases + content["cases"][99:]}})

    class Recorder:
        name, python, numpy = sandbox.name, "", ""

        def __init__(self):
            self.jobs = []

        def run(self, job, *rest):
            self.jobs.append(job)
            return sandbox.run(job, *rest)

    ours, theirs = Recorder(), Recorder()
    assert judge_one(micro_f1, solution(), ours).verdict == "accepted"
    assert judge_one(load_problem(changed), solution(), theirs).verdict == "wrong_answer"
    assert ours.jobs[0] == theirs.jobs[0]


def test_a_loop_that_never_ends_is_waited_for_once_and_found(micro_f1, each_sandbox):
    report = judge_one(micro_f1, solution("print('here')\nwhile True: pass"), each_sandbox)
    assert [case.verdict for case in report.cases[:2]] == ["time_limit", "skipped"]
    assert (report.cases[0].output, report.score) == ("here\n", 0)
    assert "n = 6" in report.message
    assert "line 3, in f1_micro\n    while True: pass" in report.traceback


def test_cases_are_skipped_after_two_time_outs(micro_f1, sandbox):
    source = right_after("while len(y_true) < 6: pass")
    results = runner(micro_f1, source, sandbox).run(micro_f1.groups, Budget(0.2, 1, 9, 9))
    assert [each.decisive.verdict for each in results] == ["accepted", "time_limit", "time_limit"]


@pytest.mark.parametrize(
    ("wait", "budget"),
    [
        ("end = time.process_time() + 0.01\nwhile time.process_time() < end: pass", (1, 9, 0.3, 9)),
        ("time.sleep(0.05)", (1, 9, 9, 0.3)),
    ],
)
def test_quick_calls_can_use_up_the_total_time(wait, budget, micro_f1, sandbox):
    source = solution(f"{wait}\n{RIGHT}", "import time")
    results = runner(micro_f1, source, sandbox).run(micro_f1.groups, Budget(*budget))
    assert len(results) <= 4
    assert results[-1].decisive.outcome.kind.name == "OUT_OF_TOTAL"


def test_each_call_of_a_group_has_the_time_of_a_case(micro_f1, sandbox):
    wait = "end = time.process_time() + 0.02\nwhile time.process_time() < end: pass"
    source = solution(f"{wait}\n{RIGHT}", "import time")
    calls = runner(micro_f1, source, sandbox).run_together(
        micro_f1.probes[:30], Budget(0.3, 9, 9, 9)
    )
    assert [call.verdict for call in calls] == ["accepted"] * 30
