from collections.abc import Iterator
from itertools import product
from random import Random

from scipy.special import logsumexp

Arguments = tuple[list[float]]
LIMIT = 100_000
LARGEST = 10_000


def oracle(values: list[float]) -> float:
    return logsumexp(values)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "small values",
        ([1, 2, 3],),
        "The exponentials add up to 30.193, whose logarithm is a little above the largest value.",
    )
    yield "large values", ([1000, 1000],), "Doubling a number adds ln 2 = 0.6931 to its logarithm."
    yield (
        "very negative values",
        ([-1000, -1001],),
        "The second term is 0.3679 times the first, so the answer is -1000 + ln 1.3679.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    high, low = rng.randint(800, 90_000), rng.randint(-90_000, -800)
    yield "one value", draw(rng, 1)
    yield "one large value", draw(rng, 1, high)
    yield "one very negative value", draw(rng, 1, low)
    yield "two values", draw(rng, 2)
    yield "all zero", draw(rng, rng.randint(5, 40), spread=0)
    yield "equal large values", draw(rng, 23, high, spread=0)
    yield "equal very negative values", draw(rng, 31, low, spread=0)
    yield "negative answer", draw(rng, 12, -20)
    yield "only the total overflows", draw(rng, 20, 709, spread=0.5)
    yield "large values", draw(rng, 40, high)
    yield "very negative values", draw(rng, 40, low)
    yield "at the edge of underflow", draw(rng, 9, -742, spread=2)
    yield "far apart", draw(rng, 30, spread=LIMIT)
    yield "increasing", (sorted(draw(rng, 200, spread=900)[0]),)
    yield "decreasing", (sorted(draw(rng, 200, spread=900)[0], reverse=True),)
    yield "one very negative outlier", ([-LIMIT, *draw(rng, 8)[0]],)
    yield "repeated values", (draw(rng, 5)[0] * 3,)
    yield "extreme values", (rng.sample([LIMIT, LIMIT - 1, 0, -LIMIT], 4),)
    for number in range(1, 13):
        reach = 20 if number <= 6 else 90_000
        yield f"random {number}", draw(rng, rng.randint(3, 150), rng.randint(-reach, reach))
    yield "largest, large values", draw(rng, LARGEST, high)
    yield "largest, very negative values", draw(rng, LARGEST, low)
    yield "largest, many small terms count", ([*draw(rng, LARGEST - 1, -14, spread=1)[0], 0],)
    yield "largest, many tiny terms count", ([0, *draw(rng, LARGEST - 1, -18, spread=0.2)[0]],)
    yield "at the lower limit", draw(rng, 6, 3 - LIMIT, spread=3)
    yield "nearly equal large values", draw(rng, 6, high, spread=0.03)
    yield "one value many times", draw(rng, rng.randint(300, 900), low, spread=0)
    yield "a single zero", ([0],)
    for number in range(1, 7):
        yield f"tiny {number}", (rng.choices([0, 1, -1, -2], k=2 + number // 3),)


def probes(rng: Random) -> Iterator[Arguments]:
    for size in (1, 2, 3):
        for values in product([0, 1, -2], repeat=size):
            yield (list(values),)
    for level, size in product((0, 10, -50, 1000, -1000, 5000, -5000), (1, 2, 2, 3, 3, 4, 5)):
        yield ([level + step / 2 for step in rng.choices(range(2, 12), k=size)],)
    for first, second in product((-LIMIT, -2000, 3, 2000, LIMIT), repeat=2):
        yield ([first, second],)
    yield ([709.5, 709.5],)
    yield ([-744, -745],)
    yield ([0, *[-12] * 30],)
    yield ([90_000.01, 90_000.02],)
    # The first value is just short of rounding up, so that a few tiny terms are enough to show.
    yield ([0.000049, *[-15] * 5],)
    yield ([0.0000499, *[-17] * 5],)
    yield ([0.0000499, -1000],)


def draw(rng: Random, size: int, level: int = 0, spread: float = 5) -> Arguments:
    """Values around `level`, drawn again if an epsilon of 1e-8 could tip the rounding."""
    while True:
        values = [round(level + rng.uniform(-spread, spread), 2) for _ in range(size)]
        if spread == 0 or abs(oracle(values) % 1e-4 - 5e-5) > 2e-8:
            return (values,)
