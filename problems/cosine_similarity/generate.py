import math
from collections.abc import Iterator
from random import Random

from sklearn.metrics.pairwise import cosine_similarity

Matrix = list[list[float]]


def oracle(queries: Matrix, documents: Matrix) -> Matrix:
    return cosine_similarity(queries, documents).tolist()


def repair(*matrices: Matrix) -> tuple:
    """A vector that is too short gets one larger entry."""
    return tuple(
        [[0.125, *row[1:]] if 0 < math.hypot(*row) < 0.1 else row for row in rows]
        for rows in matrices
    )


def samples() -> Iterator[tuple]:
    yield (
        "one query",
        ([[3, 4]], [[6, 8], [24, 7], [-4, 3]]),
        "The first document points the same way, and the last is at a right angle. "
        "The second gives 100 / (5 * 25).",
    )
    yield (
        "a row for each query",
        ([[1, 0], [-1, -1]], [[2, 2], [0, 5]]),
        "Row 0 is for the first query. The second query points away from both documents.",
    )
    yield (
        "vectors of zeros",
        ([[0, 0, 0], [1, 2, 2]], [[0, 0, 0], [0, 0, 3]]),
        "Only the last pair has two directions to compare: 6 / (3 * 3).",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def rows(d: int, low: int = -20, high: int = 20) -> Matrix:
        count = rng.randint(2, 4)
        return [[round(rng.uniform(low, high), 1) for _ in range(d)] for _ in range(count)]

    d = rng.randint(4, 9)
    yield "longer copies", (some := rows(d), [[7 * x for x in row] for row in some])
    yield "opposite directions", (some := rows(d), [[-2 * x for x in row] for row in some])
    yield "right angles", (plane := rows(2, 1), [[-y, x] for x, y in plane])
    yield "zeros on both sides", ([[0] * d, *rows(d)], [*rows(d), [0] * d])
    yield "values that add up to zero", ([[x, -x, y, -y] for x, y in rows(2, 1)], rows(4))
    yield "the shortest vectors", ([[0.1, 0], [0, -0.1]], [[0.1, 0]] * rng.randint(1, 9))
    yield "nearly the same direction", (rows(d, 97, 104), rows(d, 97, 104))


def probes(rng: Random) -> Iterator[tuple]:
    yield [[0.1]], [[0.1]]
    yield [[50, 1]], [[1, 0]]
    yield [[900, 1]], [[0, 1]]
