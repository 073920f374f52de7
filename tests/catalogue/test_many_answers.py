"""`svd` has many right answers, and its checker takes each of them."""

import pytest

from judge import judge_one, load_problem

# Each changes the reference's answer.
CHANGES = {
    "-u, s, -vt": "accepted",
    "u * signs, s, signs[:, None] * vt": "accepted",
    "-u, s, vt": "wrong_answer",
    "u, -s, -vt": "wrong_answer",
    "2 * u, s, vt / 2": "wrong_answer",
}


@pytest.mark.parametrize(("changed", "verdict"), CHANGES.items())
def test_any_valid_factorisation_passes_and_one_of_the_negated_matrix_fails(
    changed, verdict, sandbox
):
    problem = load_problem("svd")
    source = problem.text("reference.py").replace("svd(", "factorise(") + (
        "def svd(matrix):\n"
        "    u, s, vt = factorise(matrix)\n"
        "    signs = (-1.0) ** np.arange(len(s))\n"
        f"    return {changed}\n"
    )
    assert judge_one(problem, source, sandbox).verdict == verdict
