import os
import random
import zipfile

import pytest

from judge import Submission, Verdict
from judge.classroom.intake import candidates
from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.copies import Original
from judge.classroom.intake.download import open_download
from judge.classroom.intake.roster import find_roster
from judge.classroom.intake.selection import NoAnswer, select_file
from judge.classroom.intake.similarity import code_of
from tests.classroom.downloads import (
    NAMES,
    RIGHT,
    TESTS,
    ZERO,
    Link,
    as_folder,
    as_zip,
    notebook,
    zipped,
)


def first_answer(problem, download):
    with open_download(download) as entries:
        return select_file(problem, SentFiles(find_roster(entries, NAMES).handins[0].entries))


@pytest.fixture(params=[as_zip, as_folder])
def answer(request, tmp_path, micro_f1):
    """Of a student who sent these files."""

    def find(files, prefix="ana/"):
        sent = {prefix + name: content for name, content in files.items()}
        return first_answer(micro_f1, request.param(tmp_path, sent | {"zed/solution.py": ZERO}))

    return find


@pytest.mark.parametrize(
    "name", ["solution (1).py", "Solution.PY", "solution.py.txt", "a.py-1.txt", "f1.txt", "src/f1"]
)
def test_the_file_that_defines_the_function_is_found_under_any_name(answer, name):
    found = answer({name: RIGHT, "helper.py": "x = 1", "check.py": TESTS, "notes.txt": "hello"})
    assert (found.location.file, found.submission.source) == (f"ana/{name}", RIGHT.encode())


def test_a_notebook_is_found(answer):
    found = answer({"work.ipynb": notebook("%matplotlib inline", RIGHT), "a.py": "x = 1"})
    assert found.location.file == "ana/work.ipynb"


def test_checkpoints_environments_tests_and_the_starter_are_no_rivals(answer, micro_f1):
    others = (".ipynb_checkpoints/a.py", "env/lib/site-packages/a.py", "._a.py", "test_a.py")
    files = dict.fromkeys(others, ZERO) | {"solution.py": micro_f1.starter}
    assert answer(files | {"mine.py": RIGHT}).location.file == "ana/mine.py"


def test_the_same_code_twice_is_not_ambiguous(answer):
    found = answer({"a.py": RIGHT, "a.ipynb": notebook("# mine\n" + RIGHT)})
    assert not isinstance(found, NoAnswer)


def test_different_definitions_are_reported_and_not_guessed_between(answer):
    found = answer({"solution.py": RIGHT, "solution_v2.py": ZERO})
    assert found.verdict is Verdict.INVALID_SUBMISSION
    assert "solution.py, solution_v2.py" in found.message


def test_a_later_canvas_upload_replaces_the_earlier(answer):
    found = answer({"99_solution.py": ZERO, "100_solution-1.py": RIGHT}, prefix="ana_7_")
    assert (found.location.file, found.submission.name) == (
        "ana_7_100_solution-1.py",
        "solution-1.py",
    )


def test_a_numbered_canvas_file_is_not_lost_to_an_unrelated_one(answer):
    found = answer({"1_part-1.py": RIGHT, "2_part-2.py": "x = 1"}, prefix="ana_7_")
    assert found.location.file == "ana_7_1_part-1.py"


def test_a_misnamed_function_is_judged_so_that_its_student_is_told(answer):
    found = answer({"solution.py": "def f1(a, b): ...", "plot.py": "", "test_solution.py": TESTS})
    assert found.location.file == "ana/solution.py"


@pytest.mark.parametrize(
    ("files", "file", "reason"),
    [
        ({"essay.pdf": "%PDF"}, "ana/essay.pdf", "no Python file or notebook in what was sent"),
        ({".DS_Store": ""}, "ana/", "No file was sent"),
        ({"a.py": "", "b.py": ""}, "ana/a.py", "None of these defines f1_micro: a.py, b.py"),
        ({"hw.zip": "not a zip"}, "ana/hw.zip", "damaged"),
        ({"hw.zip": zipped({"a.py": RIGHT}, zipfile.ZIP_BZIP2)}, "ana/hw.zip", "Deflate"),
        ({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({})})})}, "ana/a.zip", "nested"),
        ({"solution.py": Link("../zed/solution.py")}, "ana/solution.py", "link"),
        ({"hw.zip": zipped({"solution.py": Link("/a.py")})}, "ana/hw.zip", "link"),
        ({"src": Link("../zed")}, "ana/src", "no Python file"),
    ],
)
def test_an_unusable_entry_is_named_with_the_reason(answer, files, file, reason):
    found = answer(files)
    assert (found.verdict, found.location.file) == (Verdict.INVALID_SUBMISSION, file)
    assert reason in found.message


def test_a_students_own_zip_is_opened_and_nothing_is_written(answer, tmp_path):
    found = answer(
        {"hw.zip": zipped({f"{tmp_path}/../escaped.py": RIGHT, "__MACOSX/._a.py": ZERO})}
    )
    assert (found.location.file, found.submission.source) == ("ana/hw.zip", RIGHT.encode())
    assert found.location.inside.endswith("escaped.py")
    assert not (tmp_path.parent / "escaped.py").exists()


def test_a_bad_zip_does_not_hide_the_answer_beside_it(answer):
    assert answer({"data.zip": "broken", "solution.py": RIGHT}).location.file == "ana/solution.py"


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [
        ("MAX_BYTES", 1 << 20, "over 1 MB"),
        ("MAX_FILES", 3, "over 3 files"),
        ("MAX_ZIP_ENTRIES", 4, "over 4 entries"),
    ],
)
def test_a_zip_past_a_limit_is_that_students_fault(answer, monkeypatch, limit, value, reason):
    monkeypatch.setattr(candidates, limit, value)
    found = answer({"hw.zip": zipped({f"{number}.py": "#" * 300_000 for number in range(5)})})
    assert found.verdict is Verdict.INVALID_SUBMISSION
    assert reason in found.message


def test_no_damage_to_a_students_zip_stops_the_run(tmp_path, micro_f1):
    whole, chance, outcomes = (
        zipped({"é/solution.py": RIGHT, "b.txt": "b"}),
        random.Random(1),
        set(),
    )
    for _ in range(400):
        damaged = bytearray(whole)
        for _ in range(3):
            damaged[chance.randrange(len(whole))] = chance.choice([0, 1, 128, 255])
        found = first_answer(micro_f1, as_folder(tmp_path, {"ana.zip": bytes(damaged)}))
        outcomes.add(found.verdict if isinstance(found, NoAnswer) else found.submission.source)
    assert outcomes == {Verdict.INVALID_SUBMISSION, RIGHT.encode()}


def test_damage_to_the_download_itself_is_not_the_students_fault(tmp_path, micro_f1):
    packed = zipped({"ana.py": RIGHT}, zipfile.ZIP_STORED).replace(b"round", b"ROUND")
    (tmp_path / "class.zip").write_bytes(packed)
    report = first_answer(micro_f1, tmp_path / "class.zip").report(micro_f1, "native")
    assert (report.verdict, report.score) == (Verdict.JUDGE_ERROR, None)


def test_a_folder_that_cannot_be_listed_gives_no_score(tmp_path, micro_f1):
    folder = os.open(tmp_path, os.O_RDONLY)
    for name in ["ana.lee", *["x." * 100] * 25]:  # too long a path, which stops even root
        os.mkdir(name, dir_fd=folder)
        above, folder = folder, os.open(name, os.O_RDONLY, dir_fd=folder)
        os.close(above)
    os.close(folder)
    (tmp_path / "bo.py").write_text(RIGHT)
    assert first_answer(micro_f1, tmp_path).verdict is Verdict.JUDGE_ERROR


def test_a_pipe_is_never_opened(tmp_path, micro_f1):
    os.mkfifo(tmp_path / "ana.py")
    assert "not a plain file" in first_answer(micro_f1, tmp_path).message


def test_a_copy_is_known_through_comments_docstrings_layout_and_additions(micro_f1):
    reference = micro_f1.text("reference.py")
    dressed = reference.replace(" -> float:\n", ' -> float:\n    """Mine."""\n\n    # Really.\n')
    dressed = dressed.replace("round(score, 4)", "round(\n(score),\n4,\n)").replace("    ", "\t")
    original = Original(reference)
    for copy in (dressed.replace("\n", "\r\n"), notebook(reference, "print(1)")):
        assert original.is_copied_in(code_of(Submission(copy.encode())))
    for other in (RIGHT, reference.replace("2 *", "3 *")):
        assert not original.is_copied_in(code_of(Submission(other.encode())))


@pytest.mark.parametrize(
    "tail",
    ["(" * 40_000, "1+" * 40_000 + "1", "-" * 90_000 + "1", "a" + ".a" * 40_000, "\0", "#" * 10**6],
    ids=["brackets", "sums", "signs", "attributes", "null", "huge"],
)
def test_looking_for_copies_survives_code_that_python_cannot_parse(micro_f1, tail):
    reference = micro_f1.text("reference.py")
    code = code_of(Submission((reference + "x = " + tail).encode()))
    assert Original(reference).is_copied_in(code)
    assert not Original(reference.replace("2 *", "3 *")).is_copied_in(code)
