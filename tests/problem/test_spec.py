"""A declaration that cannot be right is refused, with its place and cure."""

import pytest

from judge.errors import ProblemError
from tests.problems import write_problem

SOUND = """
    function = "f"
    sizes = { n = { max = 3 }, d = { max = 3 } }
    [arguments]
    x = { type = "array[float64]", shape = ["n", "2 * n", 3] }
    k = { type = "int", max = 9, default = 2 }
    [result]
    type = "float"
    rtol = 1e-6
"""


def test_the_sound_one_has_its_signature(tmp_path):
    spec = write_problem(tmp_path / "p", SOUND).spec
    assert spec.signature == "def f(x: np.ndarray, k: int = 2) -> float:"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("2 * n", "2 * m", "arguments.x.shape: unknown size 'm'"),
        ("2 * n", "n * d", "no input shows what 'd' is"),
        (", 3]", ", -3]", "a whole number"),
        ("float64", "float16", "is not a type"),
        ("default = 2", "default = 10", "arguments.k: default is 10, but it should be at most 9"),
        ("default = 2", 'default = "None"', "should be of type int"),
        ("[result]", 'y = { type = "int" }\n[result]', "with a default must come last"),
        ("max = 9", "min = 10, max = 9", "min is above max"),
        ("rtol = 1e-6", "", "one with floats needs"),
        ("rtol = 1e-6", "rtol = 1e-6\ndecimals = 4", "takes one of"),
        ('function = "f"', 'defines = ["F"]', "driver.py: No such file"),
        ('function = "f"', 'function = "f"\ndefines = ["F"]', "either 'function', or"),
        ('function = "f"', 'function = "f"\nallowed_imports = []', "must allow numpy"),
    ],
)
def test_a_fault_is_named(old, new, words, tmp_path):
    with pytest.raises(ProblemError, match=words):
        write_problem(tmp_path / "p", SOUND.replace(old, new))
