from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from judge.errors import ProblemError
from judge.problem.assignment import AssignedProblem, Assignment, LatePolicy, days_late
from judge.problem.problem_set import load_assignment

FILE = """\
version = 1
title = "Homework 1"
due = 2027-02-01T23:59:00+01:00

[late]
penalty_per_day = 0.1

[[problems]]
problem = "micro_f1"
points = 10

[[problems]]
problem = "softmax"
points = 5
credit = "all"
"""
DUE = datetime(2027, 2, 1, 22, 59, tzinfo=UTC)


def load(folder, text=FILE):
    (folder / "hw1.toml").write_text(text)
    return load_assignment(folder / "hw1.toml")


def test_points_follow_credit_and_each_begun_day_costs_its_share(tmp_path):
    assignment = load(tmp_path).assignment
    assert assignment.max_points == 15
    assert assignment.earned([0.5, 0.5]) == [5, 0]
    hours = (0, 0.01, 24, 24.01, 1000)
    totals = [assignment.points([1, 1], DUE + timedelta(hours=each)) for each in hours]
    assert totals == [15, 13.5, 13.5, 12, 0]


def test_one_unknown_score_leaves_no_total(tmp_path):
    assert load(tmp_path).assignment.points([1, None], DUE) is None


def test_a_day_is_24_hours_when_the_clocks_change():
    zone = ZoneInfo("Europe/Berlin")
    due = datetime(2027, 3, 27, 12, tzinfo=zone)
    assert days_late(due, datetime(2027, 3, 28, 12, 30, tzinfo=zone)) == 1


@given(st.floats(0.01, 1000), st.floats(0, 1, exclude_max=True), st.integers(0, 20))
@example(points=1, score=0.999, days=0)
def test_only_an_accepted_answer_gets_all_the_points(points, score, days):
    assigned = AssignedProblem(problem="any", points=points)
    assignment = Assignment(
        title="Any", due=DUE, late=LatePolicy(penalty_per_day=0.1), problems=[assigned]
    )
    assert 0 <= assigned.earned(score) < assigned.earned(1) == points
    assert 0 <= assignment.points([score], DUE + timedelta(days)) <= assigned.earned(score)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("points = 5", "pionts = 5", "unknown key 'pionts'. Did you mean 'points'"),
        ('"softmax"', '"sofmax"', "no problem called 'sofmax'. Did you mean 'softmax'"),
        ("points = 5", "points = -5", "the points for 'softmax' cannot be negative"),
        ("+01:00", "", "due: give a date with its time and time zone"),
        ("T23:59:00+01:00", "", "due: give a date with its time and time zone"),
        ("due =", "# due =", "a late penalty needs a due date"),
        ("0.1", "10", "write 0.1 for 10%"),
        ('"softmax"', '"micro_f1"', "'micro_f1' is listed 2 times"),
        ('"softmax"', '"problems/micro_f1"', "two of its problems are called 'micro_f1'"),
        ("version = 1", "version = 2", "needs a newer mljudge"),
    ],
)
def test_a_faulty_file_gets_one_clear_message(tmp_path, old, new, message):
    with pytest.raises(ProblemError, match=message) as raised:
        load(tmp_path, FILE.replace(old, new))
    assert str(raised.value).startswith(str(tmp_path / "hw1.toml"))
    assert "\n" not in str(raised.value)
