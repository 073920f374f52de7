from collections.abc import Iterator
from fractions import Fraction
from random import Random

Arguments = tuple[list[float], list[float]]


def oracle(y_true: list[float], y_pred: list[float]) -> float:
    """The exact value, not rounded. A library function is best; a plain one will do."""
    distances = [abs(Fraction(a) - Fraction(b)) for a, b in zip(y_true, y_pred)]
    return float(sum(distances) / len(distances))


def samples() -> Iterator[tuple[str, Arguments, str]]:
    """Shown in the statement: a name, the arguments and an explanation."""
    yield "two values", ([3, 5], [4, 2]), "The distances are 1 and 3."
    yield "perfect", ([1.5, -2], [1.5, -2]), "Every prediction is exact."
    yield "rounding", ([0, 0, 0], [1, 0, 0]), "One third, rounded to four decimals."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    """Students see these names, and nothing else. Draw random numbers from `rng` only."""
    yield "one value", draw(rng, 1)
    yield "extreme values", ([1000, -1000], [-1000, 1000])
    for number in range(1, 29):
        yield f"random {number}", draw(rng, rng.randint(2, 50))
    yield "largest", draw(rng, 1000)


def probes(rng: Random) -> Iterator[Arguments]:
    """Tiny public inputs, from which counterexamples and hints come."""
    for _ in range(100):
        yield draw(rng, rng.randint(1, 4), limit=5, decimals=0)


def draw(rng: Random, size: int, limit: int = 1000, decimals: int = 2) -> Arguments:
    values = [round(rng.uniform(-limit, limit), decimals) + 0.0 for _ in range(2 * size)]
    return values[:size], values[size:]
