import ast

import pytest

from judge.classroom.intake.copies import Original
from judge.problem.catalogue import problem_folders

LONG = """import math
FLOOR = 1e-9
class Scaler:
    def fit(self, rows: list[float]):
        self.peak = max(abs(row) for row in rows)
        self.total = sum(math.exp(row - self.peak) for row in rows)
        return shifted(rows, by=max(self.total, FLOOR))
def shifted(rows, by):
    return [row - by for row in rows]
"""
DISGUISED = '''def move(xs, delta):
    """Mine."""
    return [x - delta for x in xs]
print(1 +
EPS: float = 1e-9
import math as m
class Scaler:
    def fit(self, data):
        self.top = max(abs(a) for a in data)  # the top
        self.s = sum(m.exp(b - self.top) for b in data)
        return move(data, delta=max(self.s, EPS))
'''


def renamed(source):
    tree = ast.parse(source)
    stored = {
        n.id
        for n in ast.walk(tree)
        if isinstance(getattr(n, "ctx", None), ast.Store) and hasattr(n, "id")
    }
    stored |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} - {"self"}
    for node in ast.walk(tree):
        for field in ("id", "arg"):
            if getattr(node, field, None) in stored:
                setattr(node, field, f"my_{getattr(node, field)}")
    return ast.unparse(tree)


def test_a_copy_is_found_with_other_names_order_and_annotations():
    assert Original(LONG).is_copied_in([DISGUISED.replace("print(1 +\n", ""), "print(1 +"])


@pytest.mark.parametrize(
    ("old", "new"), [("x - delta", "delta - x"), ("max(abs", "min(abs"), ("1e-9", "1e-8")]
)
def test_other_code_of_the_same_outline_is_no_copy(old, new):
    assert not Original(LONG).is_copied_in([DISGUISED.replace("print(1 +\n", "").replace(old, new)])


def test_every_long_reference_is_found_under_new_names():
    sources = [(folder / "reference.py").read_text() for folder in problem_folders()]
    long = [source for source in sources if len(list(ast.walk(ast.parse(source)))) > 150]
    assert long
    assert all(Original(source).is_copied_in([renamed(source)]) for source in long)


def test_a_short_reference_says_nothing_about_who_copied():
    tiny = "def mean(values):\n    return sum(values) / len(values)\n"
    short = "def accuracy(a, b):\n    return round(sum(x == y for x, y in zip(a, b)) / len(a), 4)\n"
    assert not Original(tiny).is_copied_in([tiny])
    assert not Original(short).is_copied_in([renamed(short)])
    assert Original(short).is_copied_in([short])


def test_deeply_nested_code_is_no_copy_and_no_crash():
    assert not Original(LONG).is_copied_in(["math.exp\nx = " + "+".join("a" * 900)])
