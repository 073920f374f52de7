import re

import pytest

from judge.problem import layout
from judge.problem.case_files import read_file, write_files
from tests.web.running import MACRO, RIGHT, Site, eventually, slow, solution, verdict


@pytest.fixture
def course(tmp_path, problems, confinement):
    with Site(tmp_path / "data", "--problems", problems, "--jobs", 1, *confinement) as site:
        yield site


def test_the_class_is_shown_by_best_score_and_by_mistake(course):
    teacher, ada, bob, eve, _ = course.enrol(["teacher", "ada", "bob", "+eve", "idle"])
    for student, code in ((ada, RIGHT), (ada, MACRO), (bob, MACRO), (eve, MACRO), (teacher, RIGHT)):
        student.judge(code)
    bob.judge(RIGHT, scope="samples")

    grades = {row["student"]: row for row in teacher.table("/class/grades.csv")}
    assert list(grades) == ["'+eve", "ada", "bob", "idle"]
    assert [row["solved"] for row in grades.values()] == ["0", "1", "0", "0"]
    assert 0 < float(grades["bob"]["micro_f1"]) < 1 == float(grades["ada"]["micro_f1"])
    assert grades["idle"]["micro_f1"] == ""
    rows = teacher.table("/class/problems/micro_f1/grades.csv")
    assert [row["mistake"] for row in rows] == ["macro_f1", "", "macro_f1"]

    results = teacher.page("/class/problems/micro_f1/")
    assert "3 of 4 students submitted, and 1 solved it" in results
    assert re.search("Macro F1.*2 students", results)
    assert "2 of 3</td>" in results
    overview = teacher.page("/class/")
    assert f'href="{rows[1]["file"]}"' in overview
    assert "by ada" in teacher.page(rows[1]["file"])
    assert "Submissions by bob" in teacher.page(re.search('href="([^"]+)">bob<', overview)[1])


def test_rejudging_sees_a_fixed_problem_and_refuses_a_broken_one(course, problems):
    def verdicts():
        eventually(lambda: "to be judged" not in teacher.page("/class/problems/micro_f1/"))
        return [row["verdict"] for row in teacher.table("/class/problems/micro_f1/grades.csv")]

    teacher, ada = course.enrol(["teacher", "ada"])
    hidden = problems / "micro_f1" / layout.HIDDEN
    sound, content = hidden.read_bytes(), read_file(hidden)
    content["cases"] = [content["cases"][0] | {"expected": 0.4321}]
    write_files({hidden: content})
    assert verdict(ada.judge(RIGHT)) == "wrong_answer"

    content["cases"][0]["expected"] = "SECRET"
    write_files({hidden: content})
    refused = teacher.request("/class/problems/micro_f1/rejudge/", {})
    assert refused.status == 503
    assert "judge build" in refused.text
    shown = ada.judge(RIGHT)
    assert verdict(shown) == "judge_error"
    assert "SECRET" not in shown
    assert str(problems) not in shown
    assert "hidden.json.gz" in course.server.log
    assert verdicts() == ["wrong_answer"]

    hidden.write_bytes(sound)
    assert teacher.request("/class/problems/micro_f1/rejudge/", {}).status == 302
    assert verdicts() == ["accepted"]
    assert ada.page("/submissions/").count(">Accepted<") == 2

    (problems / "micro_f1/problem.toml").write_text("title = ")
    eventually(lambda: ada.page("/") and "problem.toml" in course.server.log)
    assert ada.request("/problems/micro_f1/").text.endswith("Tell your instructor.")
    assert verdicts() == ["accepted"]


def test_new_work_goes_before_a_rejudge_and_before_a_slow_students_next_turn(course):
    teacher, sleeper, ada = course.enrol(["teacher", "sleeper", "ada"])
    first, second = (sleeper.hand_in(slow(1.5)) for _ in range(2))
    ada.judge(solution("return 0.5"), scope="samples")
    assert (sleeper.is_judged(first), sleeper.is_judged(second)) == (True, False)
    sleeper.wait(second)
    teacher.request("/class/problems/micro_f1/rejudge/", {})
    ada.judge(RIGHT, scope="samples")
    assert "1 still to be judged" in teacher.page("/class/problems/micro_f1/")
