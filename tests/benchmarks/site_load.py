"""The site under load, on loopback: python -m tests.benchmarks.site_load [--help]

A class submits at once while a student reads pages, and `judge grade` marks the same submissions.
The two take turns, so that a busy moment on the machine does not favour either. The clients run on
the same cores as the site. The exit status is 1 if any verdict is wrong.

With --term, it times every page of a large course instead, and a whole class logging in at once.
"""

import argparse
import csv
import itertools
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from judge.batch import available_cores
from tests.benchmarks.site_term import time_term
from tests.web.running import RIGHT, ROOT, Site, verdict

EXAMPLES = ROOT / "tests/submissions/micro_f1"
# All quick to judge: slow solutions would hide the cost of the site.
ACCEPTED = ("match_count", "tiny_epsilon", "numpy_round")
WRONG = ("not_rounded", "truncated")
CORES = available_cores()


def class_work(students, wrong_percent):
    """A different file for each student, with the verdict that it should get."""
    work = []
    for number in range(students):
        is_wrong = number * wrong_percent % 100 < wrong_percent
        expected, names = ("wrong_answer", WRONG) if is_wrong else ("accepted", ACCEPTED)
        code = (EXAMPLES / expected / f"{names[number % len(names)]}.py").read_text()
        work.append((f"{code}\nSTUDENT = {number}\n", expected))
    return work


def timed(function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - start, result


def idle_seconds(sandbox="auto", repeats=20, code=RIGHT):
    """The times from sending a right solution to holding its verdict, on a warm and idle site."""
    with tempfile.TemporaryDirectory() as data, Site(data, "--sandbox", sandbox) as site:
        return _idle_seconds(site, repeats, code)


def _idle_seconds(site, repeats=20, code=RIGHT):
    _warm(site)
    times = []
    for student in site.students(repeats):
        time.sleep(0.1)
        seconds, html = timed(student.judge, code)
        assert verdict(html) == "accepted", html
        times.append(seconds)
    return times


def _warm(site):
    _burst(site, class_work(3 * CORES, 50))


def _burst(site, work):
    """The seconds until the last verdict, the number that are right, and each page's seconds."""
    reader, *students = site.students(len(work) + 1)
    go, done = threading.Barrier(len(work) + 2), threading.Event()

    def submit(student, code):
        go.wait()
        return verdict(student.judge(code))

    def read():
        times, paths = [], itertools.cycle(["/", "/problems/micro_f1/"])
        go.wait()
        while not times or not done.wait(0.2):
            times.append(timed(reader.page, next(paths))[0])
        return times

    with ThreadPoolExecutor(len(work) + 1) as threads:
        reading = threads.submit(read)
        verdicts = threads.map(submit, students, [code for code, _ in work])
        go.wait()
        try:
            seconds, verdicts = timed(list, verdicts)
        finally:
            done.set()
    right = sum(got == expected for got, (_, expected) in zip(verdicts, work, strict=True))
    return seconds, right, reading.result()


def _grade(work, sandbox):
    """The seconds that the whole command takes, and the number of right verdicts."""
    with tempfile.TemporaryDirectory() as name:
        folder, grades = Path(name, "class"), Path(name, "grades.csv")
        folder.mkdir()
        expected = {f"student{number:04}": each for number, (_, each) in enumerate(work)}
        for student, (code, _) in zip(expected, work, strict=True):
            (folder / f"{student}.py").write_text(code)
        command = [sys.executable, "-m", "judge", "grade", "micro_f1", folder, "--csv", grades]
        command += ["--sandbox", sandbox]
        seconds, _ = timed(subprocess.check_output, command)
        rows = csv.DictReader(grades.read_text("utf-8-sig").splitlines())
        return seconds, sum(row["verdict"] == expected[row["student"]] for row in rows)


def _spread(times):
    return f"median {statistics.median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200, choices=range(20, 1001), metavar="N")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 11), metavar="N")
    parser.add_argument("--wrong", type=int, default=25, choices=range(101), metavar="PERCENT")
    parser.add_argument("--sandbox", default="auto", choices=["auto", "docker", "native"])
    parser.add_argument("--term", action="store_true")
    options = parser.parse_args()
    if options.term:
        return time_term(options.sandbox)
    work = class_work(options.students, options.wrong)
    bursts, grades, starts = [], [], []
    with tempfile.TemporaryDirectory() as data, Site(data, "--sandbox", options.sandbox) as site:
        print(site.server.log.splitlines()[1].partition(".")[0], f"on {CORES} cores")
        idle = _idle_seconds(site)
        for _ in range(options.rounds):
            bursts.append(_burst(site, work))
            grades.append(_grade(work, options.sandbox))
            starts.append(_grade(work[:CORES], options.sandbox)[0])
    site_rate = len(work) / statistics.median(each[0] for each in bursts)
    grade_seconds = statistics.median(each[0] for each in grades)
    grade_rate = len(work) / grade_seconds
    warm_rate = (len(work) - CORES) / (grade_seconds - statistics.median(starts))
    total = len(work) * options.rounds
    site_right, grade_right = (sum(each[1] for each in runs) for runs in (bursts, grades))
    pages = [seconds for each in bursts for seconds in each[2]]
    print(f"{len(work)} students at once, {options.wrong}% wrong, median of {options.rounds}")
    print(f"site                       {site_rate:.1f} a second, {site_right} of {total} right")
    print(f"judge grade                {grade_rate:.1f} a second, {grade_right} of {total} right")
    print(f"  less its start-up        {warm_rate:.1f} a second")
    print(f"site / judge grade         {site_rate / grade_rate:.0%}")
    print(f"  less its start-up        {site_rate / warm_rate:.0%}")
    print(f"pages during the burst     {_spread(pages)}, of {len(pages)}")
    print(f"idle, submit to verdict    {_spread(idle)}, of {len(idle)}")
    return int(site_right != total or grade_right != total)


if __name__ == "__main__":
    sys.exit(main())
