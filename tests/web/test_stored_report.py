from judge import judge_one
from judge.web import stored_report
from tests.web.running import MACRO


def test_a_cases_time_is_not_stored(micro_f1, sandbox):
    report = judge_one(micro_f1, MACRO, sandbox)
    stored = stored_report.load(stored_report.result_fields(report)["report_json"])
    assert any(case.time_ms for case in report.cases if case.hidden)
    assert [case.time_ms for case in stored.cases] == [0] * len(report.cases)
