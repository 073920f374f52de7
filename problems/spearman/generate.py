from collections.abc import Iterator
from random import Random

from scipy.stats import spearmanr

# Different values that a tolerance, rounding or a narrower float type would take for ties.
NEAR_TIES = {
    "near zero": [0, 1e-15, 2e-15],
    "and large": [999_999.9998, 999_999.9999, 1_000_000],
    "to the last digit": [0.3, 0.1 + 0.2, 0.4],
}


def oracle(x: list[float], y: list[float]) -> float:
    return spearmanr(x, y).statistic


def samples() -> Iterator[tuple]:
    yield (
        "a rising curve",
        ([1, 2, 3, 4], [1, 10, 100, 1000]),
        "The points are not on a line, but both lists have the ranks 1, 2, 3, 4.",
    )
    yield (
        "mostly falling",
        ([30, 10, 20, 50, 40], [2, 9, 4, 3, -1]),
        "The ranks are (3, 1, 2, 5, 4) and (2, 5, 4, 3, 1), which give -7 / 10.",
    )
    yield (
        "a tie",
        ([10, 20, 20, 40], [1, 7, 3, 90]),
        "The ranks are (1, 2.5, 2.5, 4) and (1, 3, 2, 4), which give 4.5 / sqrt(4.5 * 5).",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n = rng.randint(15, 60)

    def different(n: int = n) -> list[float]:
        return [value / 100 for value in rng.sample(range(-10_000, 10_000), n)]

    def tied(palette: list[float]) -> list[float]:
        return rng.sample(palette * n, n - len(palette)) + palette

    stars = [1, 2, 3, 4, 5]
    yield "rising curve", (x := different(), [value**3 for value in x])
    yield "an outlier", ([*different(), 1e6], [*different(), -1e6])
    yield "ties in x only", (tied(stars), different())
    yield "ties in y only", (different(), tied(stars))
    yield "ties in both", (tied(stars), tied(stars))
    for name, palette in NEAR_TIES.items():
        yield f"close {name}", (tied(palette), different())
        yield f"close {name}", (different(), tied(palette))
    yield "largest, no ties", (different(1000), different(1000))


def probes(rng: Random) -> Iterator[tuple]:
    for palette in NEAR_TIES.values():
        yield palette, [2, 1, 3]
        yield [2, 1, 3], palette
