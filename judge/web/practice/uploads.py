"""A notebook or a script, sent in place of typed code."""

import json

from django.core.files.uploadedfile import UploadedFile

from judge.classroom.intake.similarity import code_of, definitions
from judge.grading.notebook import code_cells
from judge.grading.submission import MAX_CODE_BYTES, InvalidSubmission, Submission
from judge.web.practice.intake import Refusal
from judge.web.problem_cache import ProblemVersion

_MAX_CELLS = 5000


def code_in(file: "UploadedFile[bytes] | None") -> str:
    """What is stored: a script, or a notebook with nothing but its code. Raises `Refusal`."""
    if not file:
        raise Refusal(422, "Choose a notebook or a .py file.")
    submission = Submission(file.read(), file.name or "")
    try:
        submission.own_units()
        if not submission.is_notebook:
            # Whatever a coding line says: the file must not choose a codec to run here.
            return submission.source.decode("utf-8-sig").replace("\r\n", "\n")
    except InvalidSubmission as error:
        raise Refusal(422, f"{error} {error.hint}") from error
    except UnicodeError as error:
        raise Refusal(422, "This is neither a notebook nor Python saved as UTF-8.") from error
    code = dict(code_cells(submission.source, MAX_CODE_BYTES))
    if (last := max(code, default=0)) > _MAX_CELLS:
        raise Refusal(422, f"The notebook has over {_MAX_CELLS:,} cells.")
    # The other cells stay, empty, so that feedback gives the numbers that the student sees.
    cells = [
        {"cell_type": "code", "source": code[n].decode()} if n in code else {"cell_type": "raw"}
        for n in range(1, last + 1)
    ]
    return json.dumps({"nbformat": 4, "cells": cells})


def answers(code: str, version: ProblemVersion) -> bool:
    """Whether it has more for this problem than the starter does."""
    problem, cells = version.problem, code_of(Submission.of(code))
    written = definitions(cells, problem.spec.names)
    if not written:  # it may bind a name in another way
        return any(name in cell for name in problem.spec.names for cell in cells)
    is_starter = written == definitions([problem.starter], problem.spec.names)
    return not (is_starter or all(each.is_stub for each in written))
