import itertools
import re
import subprocess
import sys

import pytest

import judge
from judge import Submission, Verdict, batch, judge_each, judge_many, judge_one
from judge.errors import SandboxError
from judge.sandbox.local import LocalLink
from judge.sandbox.sandbox import Sandbox
from tests.classroom.downloads import RIGHT, ZERO, as_folder
from tests.conftest import ROOT
from tests.sources import solution

MANUAL = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def test_the_manuals_example_prints_what_it_says(tmp_path, micro_f1):
    code, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", MANUAL, re.S).groups()
    files = {"ana.py": RIGHT, "bo.py": micro_f1.text("mistakes/macro_f1.py")}
    as_folder(tmp_path, files)
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == printed, done.stderr


@pytest.mark.parametrize("name", judge.__all__)
def test_every_public_name_is_there_and_documented(name):
    assert getattr(judge, name).__name__ == name
    assert re.search(rf"`{name}\b", MANUAL)


def test_reports_come_in_order_and_no_submission_touches_another(micro_f1, native_sandbox):
    spoils = solution("builtins.round = None\nos.close(0)\nexit()", "import builtins, os")
    sources = [ZERO, RIGHT.encode(), spoils, Submission(RIGHT.encode()), "", RIGHT]
    verdicts = [report.verdict for report in judge_many(micro_f1, sources, native_sandbox, jobs=3)]
    assert verdicts[1::2] == ["accepted"] * 3
    assert verdicts[::2] == ["wrong_answer", "runtime_error", "invalid_submission"]


def test_a_slow_submission_holds_up_no_other_record(micro_f1, native_sandbox):
    slow, order = solution("time.sleep(1)\nimport sklearn", "import time"), []
    too_long = "#" * 200_000  # refused without the second sandbox, however slowly that starts
    judge_each(micro_f1, [slow, too_long], native_sandbox, lambda at, _: order.append(at), jobs=2)
    assert order == [1, 0]


def test_large_sources_are_not_read_far_ahead_and_stopping_early_is_safe(micro_f1, native_sandbox):
    drawn = itertools.count()
    endless = (b"#" * (10 << 20) for _ in drawn)
    reports = judge_many(micro_f1, endless, native_sandbox, jobs=1)
    assert next(reports).verdict is Verdict.INVALID_SUBMISSION
    reports.close()
    assert next(drawn) <= 4
    assert judge_one(micro_f1, RIGHT, native_sandbox).verdict is Verdict.ACCEPTED


@pytest.mark.usefixtures("native_sandbox")
def test_a_failing_sandbox_is_retried_and_then_gives_no_score(micro_f1):
    attempts = itertools.count()

    def connect():
        if next(attempts) < 4:
            raise SandboxError("the engine is restarting")
        return LocalLink()

    with Sandbox("native", connect) as sandbox:
        reports = list(judge_many(micro_f1, [RIGHT, RIGHT], sandbox, jobs=1))
    assert [(each.verdict, each.score) for each in reports] == [
        ("judge_error", None),
        ("accepted", 1),
    ]


def test_a_bug_on_one_submission_spares_the_others(micro_f1, native_sandbox, monkeypatch):
    def buggy(problem, source, sandbox):
        return judge_one(problem, {RIGHT: RIGHT}[source.source.decode()], sandbox)

    monkeypatch.setattr(batch, "judge_one", buggy)
    reports = list(judge_many(micro_f1, [ZERO, RIGHT], native_sandbox, jobs=1))
    assert [(each.verdict, each.score) for each in reports] == [
        ("judge_error", None),
        ("accepted", 1),
    ]


def test_one_source_is_not_taken_for_a_list_of_letters(micro_f1, native_sandbox):
    with pytest.raises(TypeError, match="use judge_one"):
        next(judge_many(micro_f1, RIGHT, native_sandbox))


def test_a_path_is_read_and_text_is_code(micro_f1, sandbox):
    path = micro_f1.folder / "reference.py"
    sources = [path, judge.Submission.read(str(path)), str(path)]
    verdicts = [report.verdict for report in judge.judge_many(micro_f1, sources, sandbox, jobs=1)]
    assert verdicts == ["accepted", "accepted", "invalid_submission"]
