"""Guards of verdicts and secrecy that no honest submission meets, or that another guard backs."""

import pytest

from judge import judge_one
from judge.feedback.case_report import group_report
from judge.grading.runner import CaseRunner, JudgedGroup
from judge.grading.submission import Submission
from judge.problem.cases import Group
from judge.sandbox.outcome import Outcome
from judge.supervisor.wire import ATTEMPT, Kind
from tests.sources import MATCHES, right_after, solution

CHANNEL = "import os, sys\nchannel = sys.modules['judge.supervisor.channel'].channel\n"


def runner(problem, source, sandbox):
    return CaseRunner(problem, Submission.of(source).units(), sandbox)


def hidden_report(problem, sandbox, cpu_seconds):
    case = problem.hidden[0]
    calls = runner(problem, "", sandbox).judge([(case, Outcome(Kind.RAISED))])
    return group_report(JudgedGroup(Group((case,)), calls, cpu_seconds, None), problem)


def test_a_hidden_cases_report_has_neither_its_input_nor_its_answer(micro_f1, sandbox):
    report = hidden_report(micro_f1, sandbox, 0.001)
    assert (report.hidden, report.args, report.expected) == (True, None, None)


@pytest.mark.parametrize(("seconds", "shown"), [(0.31337, 300), (0.00271, 3), (0.00002, 0.1)])
def test_a_hidden_cases_time_has_one_digit(seconds, shown, micro_f1, sandbox):
    assert hidden_report(micro_f1, sandbox, seconds).time_ms == shown


def test_what_loading_learns_beside_a_hidden_case_is_forgotten(micro_f1, sandbox):
    top = f"""{CHANNEL}D = {{'n': 1}}
def peek(settings):
    frame = sys._getframe()
    while frame.f_code.co_name != '_answer_requests':
        frame = frame.f_back
    if frame.f_locals['is_muted']:
        os._exit(0)
    settings['n'] = 4
peek([D][0])"""
    calls = runner(micro_f1, solution("return float(D['n'])", top), sandbox).run_together
    assert calls(micro_f1.hidden[:1])[0].outcome.kind is Kind.RETURNED
    assert calls(micro_f1.samples[:1])[0].outcome.value == 4


def test_a_value_sent_before_the_code_has_loaded_is_no_answer(micro_f1, sandbox):
    case = micro_f1.samples[0]
    early = f"channel.send({Kind.RETURNED.value}, b'{round(case.expected, 4)}') or 4"
    source = solution(f"return round({MATCHES} / len(y_true), N)", f"{CHANNEL}N = {early}")
    [call] = runner(micro_f1, source, sandbox).run_together([case])
    assert call.outcome.kind is Kind.CRASHED


@pytest.mark.parametrize(("is_strict", "verdict"), [(True, "rule_violation"), (False, "accepted")])
def test_a_doubtful_statement_is_not_excused_a_rule_that_it_must_keep(
    is_strict, verdict, micro_f1, sandbox
):
    top = f"""{CHANNEL}D = {{'n': 4}}
def offend(settings):
    channel.send({Kind.ATTEMPTING.value}, {ATTEMPT.pack(1, is_strict)})
    channel.finish({Kind.VIOLATION.value}, b'{{}}')
offend([D][0])"""
    source = solution(f"return round({MATCHES} / len(y_true), D['n'])", top)
    [call] = runner(micro_f1, source, sandbox).run_together(micro_f1.samples[:1])
    assert call.verdict == verdict


def test_a_broken_rule_outranks_an_earlier_wrong_answer_in_its_group(micro_f1, sandbox):
    code = "if next(calls) == 10: return 0.12\nif next(later) == 20: import sklearn"
    top = "from itertools import count\ncalls, later = count(1), count(1)"
    report = judge_one(micro_f1, right_after(code, top), sandbox)
    assert (report.verdict, report.score) == ("rule_violation", 0)
