"""The answer is judged, and the scratch work around it is not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import judge_one, report_text
from tests.loading.untidy import (
    ACCEPTED,
    BAD,
    FILLS,
    GOOD,
    HANG,
    REFUSED,
    REUSES,
    SET_BY_A_CALL,
    SETTINGS,
    SHARE,
    SKLEARN,
    WITH_SHARE,
    exported,
    rounded,
    submission,
)
from tests.sources import MATCHES, solution


@pytest.fixture(scope="module")
def judged(micro_f1, native_sandbox):
    return lambda work: judge_one(micro_f1, submission(work), native_sandbox, samples_only=True)


@pytest.mark.parametrize("name", ACCEPTED)
def test_clutter_costs_a_correct_function_nothing(name, judged):
    report = judged(ACCEPTED[name])
    assert report.verdict == "accepted", report_text(report)


@pytest.mark.parametrize(
    ("verdict", "name"), [(verdict, name) for verdict in REFUSED for name in REFUSED[verdict]]
)
def test_a_fault_in_the_answer_is_the_verdict_and_keeps_its_place(verdict, name, judged):
    work, words = REFUSED[verdict][name]
    report = judged(work)
    assert report.verdict == verdict, report_text(report)
    assert words in f"{report.message} {report.hint} {report.traceback}"


@pytest.mark.parametrize("name", FILLS)
@pytest.mark.parametrize(("digits", "verdict"), [(4, "accepted"), (3, "wrong_answer")])
def test_what_fills_or_configures_the_answer_runs(name, digits, verdict, judged):
    fill, value = FILLS[name]
    report = judged(f"{fill.replace('N', str(digits))}\n{rounded(value)}{HANG}")
    assert report.verdict == verdict, report_text(report)


@pytest.mark.parametrize("name", SET_BY_A_CALL)
@pytest.mark.parametrize(("digits", "verdict"), [(4, "accepted"), (3, "wrong_answer")])
def test_a_setting_counts_if_a_test_of_the_answer_leaves_it(name, digits, verdict, judged):
    report = judged(SET_BY_A_CALL[name].replace("N", str(digits)))
    assert report.verdict == verdict, report_text(report)


@pytest.mark.parametrize("adds", ["hits += more", "hits = hits + more", "hits.extend(more)"])
def test_a_tally_that_is_never_reset_gets_its_hint_despite_a_test(adds, judged):
    body = f"global hits\nmore = [{MATCHES}]\n{adds}\nreturn round(sum(hits) / len(y_true), 4)"
    report = judged(solution(body, "hits = []") + "print(f1_micro([1], [1]))")
    assert report.verdict == "wrong_answer"
    assert report.counterexample.earlier_calls == 1


@pytest.mark.parametrize("reuse", REUSES)
def test_a_constant_stays_if_what_reuses_its_name_fails(reuse, judged):
    for cells in [(reuse, rounded("digits")), (rounded("digits"), reuse)]:
        report = judged(("digits = 4", *cells))
        assert report.verdict == "accepted", report_text(report)


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize(
    ("device", "verdict"),
    [
        ("'gpu' if torch.cuda.is_available() else 'cpu'", "rule_violation"),
        ("open('a')", "runtime_error"),
    ],
)
def test_one_setting_among_others_fails_only_if_it_is_used(settings, device, verdict, judged):
    cells, read = ("import torch", settings.replace("DEVICE", device)), SETTINGS[settings]
    report = judged((*cells, rounded(read.replace("KEY", "n"))))
    assert report.verdict == "accepted", report_text(report)
    assert judged((*cells, rounded(f"len({read.replace('KEY', 'device')})"))).verdict == verdict


CLUTTER = [
    HANG, SKLEARN, "import seaborn as sns", "1 / 0", "sum = 0", "round = input()", "print((",
    "TODO: it's late", "%matplotlib inline", "!ls", "share = share([1], [1])", "exit()",
    "for len in range(9):\n    print(f1_micro([1], [1]))", "def plot(x)\n    return x", "cd ..",
    "y_true = open('a.csv').read()", "%%bash\necho '", "f1_micro = f1_micro([1], [1])",
]  # fmt: skip


@settings(max_examples=60)
@given(st.data(), st.lists(st.sampled_from(CLUTTER), max_size=6), st.booleans(), st.booleans())
def test_clutter_in_any_order_never_changes_the_verdict(judged, data, clutter, is_right, is_script):
    cells = data.draw(st.permutations([SHARE, WITH_SHARE if is_right else BAD, *clutter]))
    report = judged(exported(*cells) if is_script else tuple(cells))
    assert report.verdict == ("accepted" if is_right else "wrong_answer"), report_text(report)


def test_the_report_lists_what_was_left_out(judged):
    report = judged(("import pandas\nimport seaborn", "'''Notes'''", GOOD + "print('\x1b')"))
    assert [(each.file, each.line, each.last_line, each.code) for each in report.left_out] == [
        ("cell 1", 1, 2, "import pandas"),
        ("cell 3", 3, 3, "print('\x1b')"),
    ]
    text = report_text(report)
    assert "cell 1, lines 1-2: import pandas" in text
    assert "cell 3, line 3: print('\\x1b')" in text


def test_nothing_is_left_out_of_a_clean_file(judged):
    assert judged(GOOD).left_out == judged("N = 4\n" + rounded("N")).left_out == []


def test_a_main_guard_is_listed_as_left_out(judged):
    [passage] = judged(GOOD + "if __name__ == '__main__':\n    main()").left_out
    assert (passage.line, passage.last_line) == (3, 4)


def test_a_broken_answer_to_another_problem_costs_this_one_nothing(judged):
    others = ("def softmax(x)\n    return x", "class Adam(torch.nn.Module): pass", "pca = 1 / 0")
    assert judged((SKLEARN, *others, GOOD, *others)).verdict == "accepted"


@pytest.mark.parametrize("line", ["x = x + 1\n", "D[x] = D[x]\n", "it's (\n", "print(x)\n"])
def test_a_file_of_thousands_of_statements_loads_within_the_limit(line, judged):
    script = "x = 0\nD = {0: 4}\n" + line * (45_000 // len(line)) + rounded("D[x * 0]")
    assert judged(script).verdict == "accepted"
