from collections.abc import Iterator
from random import Random

from scipy.special import logsumexp


def oracle(values: list[float]) -> float:
    return logsumexp(values)


def samples() -> Iterator[tuple]:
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


def hidden(rng: Random) -> Iterator[tuple]:
    def around(level: float, spread: float = 5, n: int = 0) -> list[float]:
        n = n or rng.randint(10, 200)
        return [round(level + rng.uniform(-spread, spread), 2) for _ in range(n)]

    far = rng.randint(800, 90_000)
    yield "only the total overflows", (around(709, 0.5),)
    yield "large values", (around(far),)
    yield "very negative values", (around(-far),)
    yield "at the edge of underflow", (around(-742, 2),)
    yield "increasing", (sorted(around(0, 900)),)
    yield "one very negative outlier", ([-100_000, *around(0)],)
    yield "nearly equal large values", (around(far, 0.03),)
    yield "largest, many tiny terms count", ([rng.random(), *around(-17, 0.1, 9999)],)


def probes(rng: Random) -> Iterator[tuple]:
    # The first value is just short of rounding up, so that a few tiny terms are enough to show.
    yield ([0.000049, *[-15] * 5],)
    yield ([0.0000499, *[-17] * 5],)
