"""The benchmark: `python -m tests.benchmarks [peers] [torch] [arrays] [scale] [commands]`.

It needs Docker.
"""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from judge import Submission, judge_one, load_problem, open_sandbox
from judge.bundled_files import PROBLEMS
from judge.grading.runner import CaseRunner
from judge.problem.cases import Group
from judge.problem.catalogue import problem_folders, tracks
from tests.benchmarks import attention, ours, peers
from tests.problems import write_problem
from tests.sources import MATCHES, RIGHT, solution

ROUNDS = 21
WORK = Path(__file__).parents[2] / ".benchmark"  # the peers' environments are kept between runs
CONTENDERS = {
    "the floor: in-process, no sandbox": ours.floor,
    "mljudge warm, Docker": partial(ours.warm, sandbox_name="docker"),
    "mljudge warm, native": partial(ours.warm, sandbox_name="native"),
    "mljudge `--watch`, Docker": ours.watch,
    "llm-sandbox warm": peers.llm_sandbox,
    "`judge run`, Docker": partial(ours.whole_process, sandbox_name="docker"),
    "`judge run`, native": partial(ours.whole_process, sandbox_name="native"),
    "`docker run` + pytest": peers.docker_pytest,
    "check50, no sandbox": peers.check50,
    "epicbox": peers.epicbox,
    "DMOJ": peers.dmoj,
}


def distinct(number):
    return solution(f"version_{number} = {number}\n{RIGHT}")


def timed(function, *arguments, **options):
    start = time.perf_counter()
    result = function(*arguments, **options)
    return (time.perf_counter() - start) * 1000, result


def median_ms(function, *arguments, rounds=7, **options):
    function(*arguments, **options)
    return statistics.median(timed(function, *arguments, **options)[0] for _ in range(rounds))


def compare_with_peers():
    WORK.mkdir(exist_ok=True)
    peers.prepare(WORK, load_problem("micro_f1").groups)
    race(CONTENDERS, distinct, solution("return 0.5"))


def compare_with_torch():
    right = (attention.RIGHT + "# Version {}\n").format
    race(attention.contenders(WORK), right, attention.WRONG)


def race(contenders, right, wrong):
    """`right` gives a different correct solution for each number."""
    with contextlib.ExitStack() as stack:
        ready = {}
        for name, start in contenders.items():
            try:
                ready[name] = passes = stack.enter_context(start(WORK))
            except subprocess.CalledProcessError:
                print(f"{name} could not be installed, and is left out.")
                continue
            assert passes(right(0)), f"{name} fails a right solution"
            assert not passes(wrong), f"{name} passes a wrong solution"
        times = {name: [] for name in ready}
        for number in range(1, ROUNDS + 1):  # in turns, so that a busy spell hits all alike
            for name, passes in ready.items():
                time.sleep(0.2)  # the one before may still be cleaning up
                milliseconds, passed = timed(passes, right(number))
                assert passed, name
                times[name].append(milliseconds)
    print("| Per submission | Median, ms | Quartiles |\n|---|---|---|")
    for name, values in times.items():
        low, median, high = statistics.quantiles(values)
        print(f"| {name} | {median:.1f} | {low:.1f} to {high:.1f} |")


def large_arrays():
    """A million floats in and a million out."""
    source = "import numpy as np\ndef f(x): return 1 / (1 + np.exp(-x))"
    exec(source, namespace := {})
    x = np.random.default_rng(0).normal(size=1_000_000)
    spec = """
        function = "f"
        arguments = { x = { type = "array[float64]" } }
        result = { type = "array[float64]", tolerance = 1e-6 }
    """
    print("| A million floats in and out | Median, ms |\n|---|---|")
    print(f"| the bare call | {median_ms(namespace['f'], x):.1f} |")
    with tempfile.TemporaryDirectory() as scratch:
        problem = write_problem(Path(scratch, "sigmoid"), spec)
        groups = [Group((problem.case({"x": x}, namespace["f"](x), "large", hidden=True),))]
        for name in ("native", "docker"):
            with open_sandbox(name) as sandbox:
                runner = CaseRunner(problem, Submission.of(source).units(), sandbox)
                assert runner.run(groups)[0].decisive.verdict == "accepted"
                print(f"| warm, {name} | {median_ms(runner.run, groups, rounds=21):.1f} |")


def scale():
    print("| `judge grade` | Jobs | Seconds | ms each | Peak MB |\n|---|---|---|---|---|")
    for students, jobs in ((500, 1), (500, 2), (5000, 1), (5000, 2)):
        with tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch, "class")).mkdir()
            for number in range(students):
                (folder / f"student{number}.py").write_text(distinct(number))
            csv = Path(scratch, "grades.csv")
            options = [
                "--jobs",
                str(jobs),
                "--sandbox",
                "docker",
                "--csv",
                csv,
                "--html",
                f"{csv}.html",
            ]
            start = time.perf_counter()
            process = subprocess.Popen(
                [ours.JUDGE, "grade", "micro_f1", folder, *options], stdout=subprocess.DEVNULL
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            assert csv.read_text().count(",accepted,") == students
        each, megabytes = seconds * 1000 / students, usage.ru_maxrss / 1024
        print(
            f"| {students:,} submissions | {jobs} | {seconds:.1f} | {each:.1f} | {megabytes:.0f} |"
        )


def commands():
    def run(*arguments):
        subprocess.run([ours.JUDGE, *arguments], check=True, capture_output=True)

    print("| What | Median, ms |\n|---|---|")
    for command in (
        "--version",
        "list",
        "show micro_f1",
        "learn classification",
        "verify micro_f1",
    ):
        print(f"| `judge {command}` | {median_ms(run, *command.split(), rounds=5):.0f} |")
    with tempfile.TemporaryDirectory() as scratch:
        for number, folder in enumerate(problem_folders() * 10):
            (copy := Path(scratch, str(number))).mkdir()
            shutil.copy(folder / "problem.toml", copy)
        for root in (PROBLEMS, Path(scratch)):
            size = len(problem_folders(root))
            print(f"| reading a catalogue of {size}, in-process | {median_ms(tracks, root):.0f} |")
    with open_sandbox("docker") as sandbox:
        micro_f1 = load_problem("micro_f1")
        sources = {
            "an accepted solution": solution(),
            "a named mistake": solution(
                f"return round(2 * {MATCHES} / (len(y_true) + {MATCHES}), 4)"
            ),
            "an exception in every case": solution("return 1 / 0"),
            "an endless loop": solution("while True: pass"),
            "an endless loop that fills memory": solution(
                "kept = []\nwhile True: kept.append(0.5)"
            ),
        }
        for name, source in sources.items():
            milliseconds = median_ms(judge_one, micro_f1, source, sandbox, rounds=3)
            print(f"| warm, {name} | {milliseconds:.0f} |")
        times = {}
        for problem in map(load_problem, problem_folders()):
            reference = problem.text("reference.py")
            times[problem] = median_ms(judge_one, problem, reference, sandbox, rounds=3)
    print(f"| warm, the median problem's reference | {statistics.median(times.values()):.0f} |")
    for problem in sorted(times, key=times.get, reverse=True)[:3]:
        print(f"| warm, the reference of `{problem.name}` | {times[problem]:.0f} |")
        cold = median_ms(run, "run", problem.name, problem.folder / "reference.py", rounds=3)
        print(f"| `judge run {problem.name}` | {cold:.0f} |")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with open_sandbox("docker"):  # builds the image
        parts = {
            "peers": compare_with_peers,
            "torch": compare_with_torch,
            "arrays": large_arrays,
            "scale": scale,
            "commands": commands,
        }
    for part in sys.argv[1:] or parts:
        parts[part]()
        print()
