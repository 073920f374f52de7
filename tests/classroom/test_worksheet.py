import csv
import io

import pytest

from judge import JudgeError
from judge.classroom.output.gradebooks import conflicts, filled_worksheet
from tests.classroom.downloads import table
from tests.classroom.test_outputs import ENGLISH, GERMAN, grades, row, worksheet


def saved(text, separator=",", added=None, at=0):
    """As a spreadsheet saves it, with an added column of a title and one value."""
    lines = list(csv.reader(io.StringIO(text.lstrip("\ufeff"))))
    for position, line in enumerate(lines if added else ()):
        line.insert(at, added[bool(position)])
    result = io.StringIO()
    csv.writer(result, delimiter=separator).writerows(lines)
    return result.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("at", [0, 2, 3, 4, 5, 6, 99])
@pytest.mark.parametrize("days", ["0", "2"])
def test_an_added_column_and_another_separator_change_no_grade(tmp_path, separator, at, days):
    text = saved(ENGLISH, separator, ("Days late", days), at)
    ana, *_ = table(filled_worksheet(worksheet(tmp_path, text), grades(row())))
    assert (ana["Grade"], ana["Days late"]) == ("10.0", days)


@pytest.mark.parametrize("at", [0, 2, 3, 6, 99])
def test_an_added_column_changes_no_grade_in_another_language(tmp_path, at):
    text = saved(GERMAN, ";", ("Tage", "2"), at)
    text = text.replace("Zuletzt geändert", "Zuletzt geändert (Bewertung)")
    assert (
        table(filled_worksheet(worksheet(tmp_path, text), grades(row())))[0]["Bewertung"] == "3.75"
    )


def test_a_title_empty_lines_and_short_lines_change_nothing(tmp_path):
    untidy = "Homework 1,,\n\n" + ENGLISH[1:].replace("-,\n", "-\n,,,\n")
    assert filled_worksheet(worksheet(tmp_path, untidy), grades(row())) == filled_worksheet(
        worksheet(tmp_path, ENGLISH), grades(row())
    )


def test_what_the_instructor_typed_is_kept_and_a_conflict_is_listed(tmp_path):
    typed = worksheet(tmp_path, ENGLISH.replace("See me", "-5: late").replace("Ana", "=Ana"))
    rows = grades(row("Bo", score=1.0, id="2"), row("Cy", score=0.35, id="3"))
    ana, bo, cy = table(filled_worksheet(typed, rows))
    assert (bo["Grade"], bo["Feedback comments"], cy["Grade"]) == ("5.00", "-5: late", "7.00")
    assert list(conflicts(typed, rows)) == ["Bo: 5.00 in the worksheet, 20 from the judge"]
    assert ana["Full name"] == "'=Ana"  # which a student chose


def test_two_lines_for_one_participant_are_refused(tmp_path):
    with pytest.raises(JudgeError, match="two lines for Participant 1"):
        worksheet(tmp_path, ENGLISH.replace("Participant 2", "Participant 1"))
