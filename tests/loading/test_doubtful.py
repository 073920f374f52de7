"""Scratch work that can reach the answer's values runs, and nothing that befalls it costs marks."""

import pytest

from judge import judge_one, report_text
from judge.supervisor.wire import ATTEMPT, MAX_ABANDONED, Kind
from tests.loading.untidy import HANG, SKLEARN, prefixed, rounded, submission
from tests.sources import solution

SETTINGS, ANSWER = "import os, time\nD = {'n': 2}", rounded("D['n']")
SETS_IT = "[D][0]['n'] = 4"


def doubtful(code):
    return f"def use(settings):\n{prefixed('    ', code)}\nuse([D][0])"


MISHAPS = {
    "an exception": "1 / 0",
    "a missing package": "import wandb",
    "an ML library": SKLEARN,
    "exit": "os._exit(0)",
    "a long sleep": "time.sleep(100)",
    "a loop in C": "sum(range(10**13))",
    "a loop that catches everything": "while True:\n    try: input()\n    except: pass",
    "too much memory": "bytearray(10**10)",
}


@pytest.mark.parametrize("name", MISHAPS)
def test_a_mishap_costs_nothing_and_is_listed(name, micro_f1, native_sandbox):
    cells = (SETTINGS, ANSWER, doubtful(MISHAPS[name]), SETS_IT)
    report = judge_one(micro_f1, submission(cells), native_sandbox, samples_only=True)
    assert report.verdict == "accepted", report_text(report)
    assert report.left_out[-1].code == "use([D][0])"


def test_a_hang_leaves_no_trace_and_earlier_output_shows_once(micro_f1, each_sandbox):
    spoils = doubtful("print('scratch')\n[settings][0]['n'] = 1\n" + HANG)
    cells = ("D = {'n': print('mine') or 2}", SETS_IT, ANSWER, spoils)
    report = judge_one(micro_f1, submission(cells), each_sandbox)
    assert report.verdict == "accepted", report_text(report)
    assert report.cases[0].output == "mine\n"


@pytest.mark.parametrize(
    "cells",
    [
        [doubtful("time.sleep(1.3)\n" + SETS_IT), doubtful(HANG)],
        [doubtful("time.sleep(1.9)"), doubtful("time.sleep(0.11)\n" + SETS_IT)],
    ],
    ids=["before a hang", "after slow scratch work"],
)
def test_set_up_may_be_slow(cells, micro_f1, native_sandbox):
    report = judge_one(micro_f1, submission((SETTINGS, ANSWER, *cells)), native_sandbox)
    assert report.verdict == "accepted", report_text(report)


def test_a_hang_does_not_use_up_the_time_for_a_hint(micro_f1, native_sandbox):
    cells = ("D = {'n': 4}", solution("return round((y_true == y_pred).mean(), D['n'])"))
    report = judge_one(micro_f1, submission((*cells, doubtful(HANG))), native_sandbox)
    assert report.mistake == judge_one(micro_f1, submission(cells), native_sandbox).mistake


def test_any_number_of_mishaps_costs_nothing(micro_f1, native_sandbox):
    cells = (SETTINGS, SETS_IT, ANSWER, *[doubtful("os._exit(0)")] * (2 * MAX_ABANDONED))
    assert judge_one(micro_f1, submission(cells), native_sandbox).verdict == "accepted"


def test_scratch_data_does_not_use_up_the_answers_memory(micro_f1, native_sandbox):
    answer = rounded("len(bytes(300 << 20)) and D['n']")
    cells = (SETTINGS, SETS_IT, answer, "data = [D, bytes(300 << 20)]")
    report = judge_one(micro_f1, submission(cells), native_sandbox, samples_only=True)
    assert report.verdict == "accepted", report_text(report)


def test_a_call_cannot_ask_for_a_second_try(micro_f1, native_sandbox):
    channel = "sys.modules['judge.supervisor.channel'].channel"
    asks = f"{channel}.send({Kind.ATTEMPTING.value}, {ATTEMPT.pack(1, False)}) or 4"
    report = judge_one(micro_f1, submission("import os, sys\n" + rounded(asks)), native_sandbox)
    assert report.verdict == "runtime_error"


@pytest.mark.parametrize("fault", ["N = 1 // 0", "N = 4 +", "N = 0\nwhile N < 1: N -= 1"])
def test_what_was_left_out_is_listed_when_loading_fails(fault, micro_f1, native_sandbox):
    cells = ("import seaborn", fault, rounded("N"))
    report = judge_one(micro_f1, submission(cells), native_sandbox)
    assert report.verdict != "accepted"
    assert [each.code for each in report.left_out] == ["import seaborn"]
