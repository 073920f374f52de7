"""The site at the end of a large course: python -m tests.benchmarks.site_load --term"""

import itertools
import random
import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

from judge.web.options import Options
from judge.web.startup import open_site
from tests.web.running import MACRO, PASSWORD, RIGHT, Site, query, verdict
from tests.web.teaching import Course, in_hours

STUDENTS, SUBMISSIONS, LOG_INS = 1000, 200_000, 200
ASSIGNMENTS, PROBLEMS_EACH = 10, 5
REPEATS = 3


def time_term(sandbox):
    with tempfile.TemporaryDirectory() as data, Site(data, "--sandbox", sandbox) as site:
        [teacher], students = site.enrol(["teacher"]), site.students(STUDENTS)
        course = Course(teacher)
        course.roster("username\n" + "\n".join(each.name for each in students))
        names = re.findall(r'href="/problems/(\w+)/"', teacher.page("/"))
        assigned = ["micro_f1", *(name for name in names if name != "micro_f1")]
        terms = {"points": [10] * PROBLEMS_EACH, "credit": ["share"] * PROBLEMS_EACH}
        homework, *_ = (
            course.assign(assigned[n * PROBLEMS_EACH :][:PROBLEMS_EACH], due=in_hours(9), **terms)
            for n in range(ASSIGNMENTS)
        )
        for code in (RIGHT, MACRO):
            students[0].judge(code)
        _fill(Path(data), names, students[-LOG_INS:])
        print(f"{STUDENTS:,} students, {SUBMISSIONS:,} submissions, {len(names)} problems")
        staff_pages = ["/class/", "/class/problems/micro_f1/", "/class/students/9/", course.path]
        staff_pages += [f"{course.path}{page}/" for page in ("gradebook", "people")]
        staff_pages += [f"{homework}{page}/" for page in ("gradebook", "problems/micro_f1", "edit")]
        staff_pages += [f"{homework}students/9/"]
        own_pages = ["/", "/problems/micro_f1/", "/submissions/", course.path, homework]
        _time_pages(teacher, staff_pages)
        _time_pages(students[5], own_pages)
        _time_log_ins(site, students)
        print("With every score stale:")
        query(Path(data), "UPDATE web_submission SET version = 'older'")
        _time_pages(teacher, [path for path in staff_pages if re.search("class|grade", path)])
    return 0


def _fill(data, names, logging_in):
    """Copies of the two real submissions. Half are for assignments, and half are practice."""
    open_site(Options(data=data))
    from django.contrib.auth.hashers import make_password
    from django.contrib.auth.models import User

    from judge.web.courses.models import AssignedProblemRecord
    from judge.web.models import ProblemRecord, SubmissionRecord

    User.objects.filter(username__in=[each.name for each in logging_in]).update(
        password=make_password(PASSWORD)
    )
    students = list(User.objects.filter(is_staff=False).values_list("pk", flat=True))
    versions = dict(ProblemRecord.objects.values_list("name", "version"))
    assigned = list(AssignedProblemRecord.objects.values_list("problem", "assignment"))
    models, rng = list(SubmissionRecord.objects.values()), random.Random(0)

    def drawn():
        name, assignment = rng.choice([rng.choice(assigned), (rng.choice(names), None)])
        model = rng.choice(models)
        fields = {"id": None, "student_id": rng.choice(students), "assignment_id": assignment}
        fields |= {"problem": name, "version": versions[name], "copies_reference": False}
        fields["created"] = model["created"] - timedelta(minutes=rng.randrange(2, 100_000))
        # Students' reports differ, so none may be answered from a cache of another's.
        fields["report_json"] = model["report_json"] + " " * rng.randrange(1000)
        return SubmissionRecord(**model | fields)

    for _ in range(SUBMISSIONS // 5000):
        SubmissionRecord.objects.bulk_create(drawn() for _ in range(5000))


def _seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def _time_pages(client, paths):
    for path in paths:
        seconds = statistics.median(_seconds(client.page, path) for _ in range(REPEATS))
        print(f"  {client.name:11} {path:36} {seconds * 1000:5.0f} ms", flush=True)


def _time_log_ins(site, students):
    def log_in(student):
        assert site.visitor().log_in(student.name).status == 302
        return time.perf_counter()

    def submit(student):
        assert verdict(student.judge(RIGHT)) == "accepted"

    others = iter(site.enrol([f"busy{number}" for number in range(100)]))
    pages, verdicts, start = [], [], time.perf_counter()
    with ThreadPoolExecutor(LOG_INS) as threads:
        ends = [threads.submit(log_in, student) for student in students[-LOG_INS:]]
        for student in itertools.takewhile(lambda _: not all(e.done() for e in ends), others):
            pages.append(_seconds(student.page, "/problems/micro_f1/"))
            verdicts.append(_seconds(submit, student))
            time.sleep(0.2)
    print(f"{LOG_INS} log-ins at once: {max(end.result() for end in ends) - start:.1f} s")
    print(f"  meanwhile the slowest page took {max(pages):.2f} s, of {len(pages)}")
    print(f"  and the slowest verdict {max(verdicts):.2f} s")
