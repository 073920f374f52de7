"""Each kind of finding, on a problem broken on purpose."""

import codecs
import json
import re
import shutil
import subprocess
import sys
from typing import get_args

import pytest

from judge import judge_one, load_problem
from judge.authoring.build import build_problem
from judge.authoring.finding import FindingKind
from judge.authoring.verify import verify_problem
from judge.problem import layout

RETURN = "    return round(total"
DEF = "def mean_absolute_error(y_true, y_pred):\n"
MEAN = "sum(abs(a - b) for a, b in zip(y_true, y_pred)) / len(y_true)"
SLOW = f"""import time
{DEF}    end = time.process_time() + 0.7 * (len(y_true) == 1000)
    while time.process_time() < end: pass
    return round({MEAN}, 4)
"""


def edit(folder, file, old, new):
    path = folder / file
    text = path.read_text() if old else ""
    assert old in text
    path.write_text(text.replace(old, new) if old else new)


# The kind of finding, the file it names, words in it, whether to build first, and the edit.
FAULTS = [
    (
        "broken",
        "problem.toml",
        "Did you mean 'mean'?",
        False,
        ("problem.toml", "hints =", 'banned = ["numpy.meen"]\nhints ='),
    ),
    (
        "broken",
        "problem.toml",
        "Operators cannot",
        False,
        ("problem.toml", "hints =", 'banned = ["numpy.ndarray.__add__"]\nhints ='),
    ),
    (
        "broken",
        "problem.toml",
        "a part result[5]",
        False,
        ("problem.toml", "decimals =", 'up_to = { "result[5]" = "order" }\ndecimals ='),
    ),
    (
        "broken",
        "generate.py",
        "must yield (name, arguments)",
        False,
        ("generate.py", '"largest", ', ""),
    ),
    (
        "broken",
        "problem.toml",
        "Did you mean 'decimals'?",
        False,
        ("problem.toml", "decimals =", "decimal ="),
    ),
    ("broken", "problem.toml", "line 2", False, ("problem.toml", 'title = "', "title = ")),
    (
        "broken",
        "problem.toml",
        "newer mljudge",
        False,
        ("problem.toml", "version = 1", "version = 3"),
    ),
    (
        "broken",
        "problem.toml",
        "'lst[float]' is not a type",
        False,
        ("problem.toml", '"list[', '"lst['),
    ),
    (
        "broken",
        "generate.py",
        "the limit is 1,000",
        False,
        ("generate.py", "rng, 1000)", "rng, 1001)"),
    ),
    (
        "broken",
        "generate.py",
        "line 11: ZeroDivisionError",
        False,
        ("generate.py", "/ len(distances)", "/ 0"),
    ),
    (
        "broken",
        "mistakes/bare.py",
        "docstring",
        False,
        ("mistakes/bare.py", "", DEF + "    return 0.0"),
    ),
    ("stale_cases", layout.HIDDEN, "judge build", False, ("generate.py", "(2, 50)", "(2, 51)")),
    (
        "size_not_reached",
        "generate.py",
        "has 999",
        True,
        ("generate.py", "rng, 1000)", "rng, 999)"),
    ),
    (
        "rounded_oracle",
        "generate.py",
        "must not round",
        True,
        (
            "generate.py",
            "float(sum(distances) / len(distances))",
            "round(float(sum(distances) / len(distances)), 4)",
        ),
    ),
    ("solution_fails", "reference.py", "wrong_answer", False, ("reference.py", ", 4)", ", 3)")),
    (
        "solution_fails",
        "accepted/with_numpy.py",
        "bans numpy.subtract",
        False,
        ("problem.toml", "hints =", 'banned = ["numpy.subtract"]\nhints ='),
    ),
    (
        "solution_slow",
        "accepted/slow.py",
        "of the time limit",
        False,
        ("accepted/slow.py", "", SLOW),
    ),
    (
        "wrong_code_passes",
        "starter.py",
        "passes every case",
        False,
        ("starter.py", "raise NotImplementedError", f"return round({MEAN}, 4)"),
    ),
    (
        "wrong_code_passes",
        "mistakes/right.py",
        "accepted/",
        True,
        ("mistakes/right.py", "", f'"Hint."\n{DEF}    return round({MEAN}, 4)'),
    ),
    (
        "hint_missed",
        "mistakes/large.py",
        "probes",
        True,
        (
            "mistakes/large.py",
            "",
            f'"Hint."\n{DEF}    return round({MEAN}, 4) + (len(y_true) > 99)',
        ),
    ),
    (
        "hidden_is_public",
        "generate.py",
        "'largest' is public",
        True,
        (
            "generate.py",
            '"largest", draw(rng, 1000)\n',
            '"largest", LONG\n\n\nLONG = ([1] * 1000, [2] * 1000)\nsamples = lambda: [("a", LONG)]',
        ),
    ),
    (
        "constant_passes",
        "problem.toml",
        "the same value every time",
        True,
        ("check.py", "", "def check(result, y_true, y_pred): ..."),
    ),
    (
        "broken",
        "check.py",
        "raised ZeroDivisionError",
        False,
        ("check.py", "", "def check(result, y_true, y_pred): 1 / 0"),
    ),
    (
        "broken",
        "mistakes.toml",
        "reference.py does not contain 'nowhere'",
        False,
        ("mistakes.toml", "", '[typo]\nhint = "A hint."\nreplace = "nowhere"\nby = ""'),
    ),
    (
        "broken",
        "generate.py",
        "yields over 20,000 cases",
        False,
        ("generate.py", "for _ in range(100):", "while True:"),
    ),
    (
        "mutant_survives",
        "reference.py",
        "such as:\n{",
        False,
        (
            "reference.py",
            RETURN,
            "    if total == 24:\n        return round(24 / len(y_true), 4)\n" + RETURN,
        ),
    ),
    (
        "stale_equivalent",
        "equivalent_mutants.toml",
        "Remove",
        False,
        ("equivalent_mutants.toml", "", '[reasons]\n"x = 1" = "It never mattered."'),
    ),
]


def test_every_kind_of_finding_has_an_example():
    of_assignments = {"name_clash"}  # tests/homework has it
    assert {fault[0] for fault in FAULTS} == set(get_args(FindingKind)) - of_assignments


@pytest.mark.parametrize(
    ("kind", "file", "words", "rebuild", "change"), FAULTS, ids=[f"{f[0]}-{f[2]}" for f in FAULTS]
)
def test_a_fault_is_found_with_its_file_and_cure(
    kind, file, words, rebuild, change, folder, sandbox
):
    edit(folder, *change)
    if rebuild:
        build_problem(load_problem(folder), sandbox)
    findings = verify_problem(folder, sandbox).findings
    assert any(
        (each.kind, each.file) == (kind, file) and words in f"{each.message} {each.cure}"
        for each in findings
    ), findings


def test_a_new_problem_verifies_and_builds_to_the_same_content(folder, sandbox):
    files = (layout.SAMPLES, layout.HIDDEN, layout.PROBES)
    assert not verify_problem(folder, sandbox).findings
    build_problem(load_problem(folder), sandbox)
    first = [(folder / file).read_bytes() for file in files]
    shutil.rmtree(folder / "cases")
    build_problem(load_problem(folder), sandbox)
    assert [(folder / file).read_bytes() for file in files] == first


def test_float_noise_in_the_oracle_is_not_staleness(folder, sandbox):
    edit(folder, "generate.py", "/ len(distances))", "/ len(distances)) * (1 + 1e-15)")
    assert not verify_problem(folder, sandbox).findings


def test_files_saved_on_windows_give_the_same_result(folder, sandbox):
    for path in folder.rglob("*.*"):
        if path.suffix != ".gz":
            path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert not verify_problem(folder, sandbox).findings


def test_a_seed_changes_only_the_hidden_cases_and_is_kept(folder, sandbox):
    public = load_problem(folder)
    before = (public.samples, public.probes, public.hidden)
    private = build_problem(public, sandbox, seed=987654321).problem
    assert (private.samples, private.probes) == before[:2]
    assert private.hidden != before[2]
    shutil.rmtree(folder / "cases")
    assert build_problem(load_problem(folder), sandbox).problem.hidden == private.hidden
    assert not verify_problem(folder, sandbox).findings


def test_a_seed_that_only_the_cases_hold_is_kept_too(folder, sandbox):
    build_problem(load_problem(folder), sandbox, seed=42)
    (folder / "seed.txt").unlink()
    assert build_problem(load_problem(folder), sandbox).seed == 42
    assert (folder / "seed.txt").read_text() == "42\n"


@pytest.mark.parametrize(
    ("limit", "loop", "words"),
    [
        ("MAX_SECONDS", "pass", "it ran for over"),
        ("MAX_GROWTH_MB", "kept.append(bytearray(1 << 20))", "it took over"),
    ],
)
def test_a_runaway_generator_is_stopped(limit, loop, words, folder):
    start = "oracle = max\ndef samples():\n    kept = []\n    while len(kept) < 2000:\n        "
    edit(folder, "generate.py", "", f"{start}{loop}\n    yield")
    code = (
        f"from judge.authoring import watchdog; watchdog.{limit} = 1\n"
        "from judge.cli.main import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "build", folder], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert re.search(f"generate.py: line [45]: {words} .*a loop that never ends", done.stderr)


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("np.cov([1, 2])", "rule_violation"),
        ("getattr(np, 'c' + 'ov')([1, 2])", "rule_violation"),
        ("list(map(np.lib._function_base_impl.cov, [[1, 2]]))", "rule_violation"),
        ("np.logaddexp.reduce([1, 2])", "rule_violation"),
        ("from statistics import fmean; fmean([1])", "rule_violation"),
        ("np.corrcoef([1, 2], [2, 1])", "accepted"),
        ("from numpy import cov", "accepted"),
        ("cov = abs; cov(1)", "accepted"),
    ],
)
def test_only_direct_use_of_a_banned_function_is_a_violation(code, verdict, folder, each_sandbox):
    banned = json.dumps(["numpy.cov", "numpy.logaddexp", "statistics.fmean"])
    edit(folder, "problem.toml", "hints =", f"banned = {banned}\nhints =")
    source = f"import numpy as np\n{DEF}    {code}\n    return round({MEAN}, 4)"
    assert judge_one(load_problem(folder), source, each_sandbox).verdict == verdict


def test_a_problem_can_do_without_numpy(folder, each_sandbox):
    edit(folder, "problem.toml", '["numpy"]', "[]")
    report = judge_one(
        load_problem(folder),
        (folder / "accepted/with_numpy.py").read_bytes(),
        each_sandbox,
        samples_only=True,
    )
    assert "No module named 'numpy'. Available: the standard library." in report.message
