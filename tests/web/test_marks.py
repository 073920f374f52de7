"""Marks stay, and say when they are stale: on SQLite alone, and on PostgreSQL with two workers."""

import contextlib
import shutil
from types import SimpleNamespace

import pytest

from judge.problem import layout
from judge.problem.case_files import file_bytes, read_file, write_files
from tests.web import services
from tests.web.running import MACRO, RIGHT, Site, copy_problem, eventually, judge_process, verdict


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def school(request, tmp_path_factory, confinement):
    folder = tmp_path_factory.mktemp("school")
    problems = copy_problem(folder / "problems").parent
    options, env = ("--problems", problems, "--jobs", 1, *confinement), {}
    with contextlib.ExitStack() as stack:
        if request.param == "postgresql":
            broker, env["JUDGE_BROKER_URL"] = services.redis(folder)
            stack.enter_context(broker)
            env["JUDGE_DATABASE_URL"] = stack.enter_context(services.postgresql())
        site = stack.enter_context(Site(folder / "data", *options, env=env))
        judges = [site.server]
        if env:
            judges = [stack.enter_context(judge_process("worker", *options, env=env)) for _ in "12"]
        [teacher] = site.enrol(["teacher"])
        yield SimpleNamespace(site=site, teacher=teacher, problems=problems, judges=judges)


class Exercise:
    """A problem that no other test uses."""

    def __init__(self, school, name):
        self.teacher, self.name = school.teacher, name
        unlisted = copy_problem(school.problems.parent, name)
        with (unlisted / "problem.toml").open("a") as spec:
            spec.write(f"# {name}\n")
        self.folder = unlisted.rename(school.problems / name)
        eventually(lambda: self.teacher.request(f"/problems/{name}/").status == 200)

    def page(self):
        return self.teacher.page(f"/class/problems/{self.name}/")

    def marks(self):
        rows = self.teacher.table(f"/class/problems/{self.name}/grades.csv")
        return [(row["verdict"], row.get("stale_because", "").partition(": ")[2]) for row in rows]

    def rejudge(self):
        assert self.teacher.request(f"/class/problems/{self.name}/rejudge/", {}).status == 302

    def change_cases(self):
        """The reference fails the new ones."""
        content = read_file(self.folder / layout.HIDDEN)
        content["cases"] = [content["cases"][0] | {"expected": 0.4321}]
        write_files({self.folder / layout.HIDDEN: content})

    @contextlib.contextmanager
    def broken(self, file, damage=b"broken"):
        sound = (self.folder / file).read_bytes()
        (self.folder / file).write_bytes(damage)
        try:
            yield
        finally:
            (self.folder / file).write_bytes(sound)


def class_row(school, student):
    rows = school.teacher.table("/class/grades.csv")
    return next(row for row in rows if row["student"] == student.name)


def test_a_rejudge_of_broken_files_leaves_scores_stale_until_the_files_are_mended(school):
    exercise, (ada, bob) = Exercise(school, "half_broken"), school.site.students(2)
    ada.judge(RIGHT, exercise.name)
    bob.judge(MACRO, exercise.name)
    # Only a wrong answer needs the mistakes, and so meets the damage.
    probes = exercise.folder / layout.PROBES
    with exercise.broken(layout.PROBES, file_bytes(probes, read_file(probes) | {"mistakes": 1})):
        exercise.rejudge()
        eventually(lambda: exercise.marks()[1] == ("wrong_answer", "judge error"))
        eventually(lambda: "still to be judged" not in exercise.page())
        stale = sum(bool(why) for _, why in exercise.marks())
        assert f"{stale} of 2 scores" in exercise.page()
        assert "half_broken</a>:" in school.teacher.page("/class/")
        row = class_row(school, bob)
        assert (row["stale"], row["stale_because"]) == ("1", "half_broken: judge error")
        assert float(row[exercise.name]) > 0
    eventually(lambda: exercise.marks()[1] == ("wrong_answer", ""))
    exercise.rejudge()
    eventually(lambda: exercise.marks() == [("accepted", ""), ("wrong_answer", "")])
    assert "stale" not in exercise.page()


def test_a_judge_error_after_a_zero_is_flagged_and_then_judged_by_itself(school):
    exercise, ada = Exercise(school, "unlucky"), school.site.student()
    ada.judge("", exercise.name)
    with exercise.broken(layout.HIDDEN):
        shown = ada.judge(RIGHT, exercise.name)
        assert verdict(shown) == "judge_error"
        assert "will be judged again" in shown
        eventually(lambda: exercise.marks() == [("invalid_submission", "judge error")])
    eventually(lambda: class_row(school, ada)[exercise.name] == "1.0")
    assert exercise.marks() == [("accepted", "")]


def test_scores_are_marked_after_the_cases_change_and_all_through_a_rejudge(school):
    exercise, students = Exercise(school, "rebuilt"), school.site.students(6)
    for student in students:
        student.judge(RIGHT, exercise.name)
    address = f"/class/problems/{exercise.name}/grades.csv"
    assert list(school.teacher.table(address)[0])[-1] == "mistake"

    exercise.change_cases()
    assert exercise.marks() == [("accepted", "problem changed")] * 6
    assert "6 of 6 scores are stale" in exercise.page()
    assert school.teacher.page("/class/").count('(stale: problem changed)">100*<') == 6
    rows = school.teacher.table("/class/grades.csv")
    stale = sum(int(row["stale"]) for row in rows)
    assert f"{stale} scores are stale" in school.teacher.page("/class/")
    assert "rebuilt-6-stale.csv" in school.teacher.request(address).headers["Content-Disposition"]

    old, new = ("accepted", "being judged"), ("wrong_answer", "")
    seen = set()

    def is_finished():
        seen.update(marks := exercise.marks())
        return marks == [new] * 6

    if school.site.env:  # with the workers away, the rejudge is sure to be seen unfinished
        for worker in school.judges:
            worker.stop()
    assert school.teacher.request("/class/rejudge/", {}).status == 302
    if school.site.env:
        assert exercise.marks() == [old] * 6
        for worker in school.judges:
            worker.start()
    eventually(is_finished)
    assert seen <= {old, new}


def test_marks_follow_a_renamed_folder(school):
    exercise, ada = Exercise(school, "old_name"), school.site.student()
    ada.judge(RIGHT, exercise.name)
    school.site.server.stop()
    exercise.folder.rename(school.problems / "older_name")
    school.site.server.start()
    assert class_row(school, ada)["older_name"] == "1.0"
    (school.problems / "older_name").rename(school.problems / "new_name")
    eventually(lambda: class_row(school, ada).get("new_name") == "1.0")
    row = class_row(school, ada)
    assert (row["solved"], "older_name" in row, row.get("stale_because", "")) == ("1", False, "")
    assert "Accepted" in ada.page("/problems/new_name/")


def test_marks_outlast_their_folder_and_go_to_no_copy_until_they_are_moved(school):
    exercise, ada = Exercise(school, "retired"), school.site.student()
    shutil.copytree(exercise.folder, school.problems.parent / "resit").rename(
        school.problems / "resit"
    )
    ada.judge(RIGHT, exercise.name)
    eventually(lambda: "resit" in class_row(school, ada))
    school.site.server.stop()
    school.site.server.start()
    shutil.rmtree(exercise.folder)
    eventually(lambda: "retired (gone)" in school.teacher.page("/class/"))
    row = class_row(school, ada)
    assert (row["solved"], row["retired"], row["resit"]) == ("1", "1.0", "")
    assert exercise.marks() == [("accepted", "")]
    assert "its marks are kept" in exercise.page()

    def move(who, old, new):
        return who.request(f"/class/problems/{old}/move/", {"to": new}).status

    assert move(ada, "retired", "resit") == 403
    assert move(school.teacher, "retired", "nowhere") == 403
    assert move(school.teacher, "resit", "micro_f1") == 403
    assert move(school.teacher, "%00", "resit") == 404
    assert move(school.teacher, "retired", "resit") == 302
    row = class_row(school, ada)
    assert (row["resit"], "retired" in row) == ("1.0", False)
