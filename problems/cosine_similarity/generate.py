from collections.abc import Callable, Iterator
from itertools import product
from random import Random

import numpy as np
from sklearn.metrics.pairwise import cosine_similarity

Matrix = list[list[float]]
Arguments = tuple[Matrix, Matrix]


def oracle(queries: Matrix, documents: Matrix) -> Matrix:
    return cosine_similarity(queries, documents).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    for name, make in recipes(rng).items():
        while has_short_vector(*(arguments := make())) or not is_clear_of_ties(*arguments):
            pass
        yield name, arguments


def recipes(rng: Random) -> dict[str, Callable[[], Arguments]]:
    def rows(count: int, size: int, reach: float = 9, digits: int = 1) -> Matrix:
        return [
            [round(rng.uniform(-reach, reach), digits) for _ in range(size)] for _ in range(count)
        ]

    def with_zeros(matrix: Matrix) -> Matrix:
        return rng.sample([*matrix, [0] * len(matrix[0])], len(matrix) + 1)

    def counts(count: int, size: int) -> Matrix:
        return [rng.choices([0, 1, 2, 5], [12, 3, 2, 1], k=size) for _ in range(count)]

    def scaled(matrix: Matrix, factor: int) -> Arguments:
        return matrix, [[round(factor * value, 1) for value in row] for row in matrix]

    def any_shape() -> Arguments:
        size = rng.randint(2, 16)
        return rows(rng.randint(1, 9), size), rows(rng.randint(1, 9), size)

    def coarse(palette: list[float], size: int) -> Arguments:
        queries, documents = ([rng.choices(palette, k=size) for _ in range(n)] for n in (3, 4))
        return queries, documents

    return {
        "one pair": lambda: (rows(1, 5), rows(1, 5)),
        "one query": lambda: (rows(1, 4), rows(7, 4)),
        "one document": lambda: (rows(7, 4), rows(1, 4)),
        "one dimension": lambda: (rows(4, 1), rows(5, 1)),
        "square matrices": lambda: (rows(4, 4), rows(4, 4)),
        "the same vectors": lambda: scaled(rows(5, 3), 1),
        "longer copies": lambda: scaled(rows(4, 6), 7),
        "opposite directions": lambda: scaled(rows(4, 6), -2),
        "right angles": lambda: (plane := rows(3, 2), [[-y, x] for x, y in plane]),
        "a query of zeros": lambda: (with_zeros(rows(3, 4)), rows(5, 4)),
        "a document of zeros": lambda: (rows(3, 4), with_zeros(rows(5, 4))),
        "zeros on both sides": lambda: (with_zeros(rows(2, 5)), with_zeros(rows(3, 5))),
        "nothing but zeros": lambda: (rows(3, 4, reach=0), rows(2, 4, reach=0)),
        "values that add up to zero": lambda: tuple(
            [[x, -x, y, -y] for x, y in rows(count, 2)] for count in (3, 4)
        ),
        "word counts": lambda: (counts(5, 20), counts(8, 20)),
        "short vectors": lambda: (rows(3, 4, 0.2, 2), rows(3, 4, 0.2, 2)),
        "long vectors": lambda: (rows(4, 9, 1000), rows(5, 9, 1000)),
        "short against long": lambda: (rows(3, 5, 0.2, 2), rows(4, 5, 1000)),
        "the shortest vectors": lambda: ([[0.1, 0], [0, -0.1]], [[0.1, 0], *rows(3, 2)]),
        "nearly the same direction": lambda: coarse([97, 100, 104], 3),
        "nearly at right angles": lambda: ([[900, 1], [-2, 700]], [[1, 800], [600, 1]]),
        "no positive values": lambda: coarse([0, -1, -3], 3),
        **{f"tiny {number}": lambda: coarse([-1, 0, 1, 2], 2) for number in range(1, 5)},
        **{f"random {number}": any_shape for number in range(1, 13)},
        "largest": lambda: (rows(30, 50), rows(40, 50)),
        "largest, with zeros": lambda: (with_zeros(counts(29, 50)), with_zeros(counts(39, 50))),
    }


def has_short_vector(queries: Matrix, documents: Matrix) -> bool:
    return any(0 < sum(x * x for x in row) < 0.01 for row in queries + documents)


def is_clear_of_ties(queries: Matrix, documents: Matrix) -> bool:
    """Whether every rounding survives an epsilon of 1e-8, wherever in the lengths it is added."""
    first, second = (np.square(rows).sum(axis=1) for rows in (queries, documents))
    reach = 1e-8 * np.add.outer(*(1 + 1 / np.where(each, each, 1) for each in (first, second)))
    reach += 1e-8 / np.sqrt(np.where(squares := np.outer(first, second), squares, 1))
    return bool(np.all(abs(cosine_similarity(queries, documents) % 1e-4 - 5e-5) > reach))


def probes(rng: Random) -> Iterator[Arguments]:
    for query, document in product([0, 2, -3], repeat=2):
        yield [[query]], [[document]]
    for query, document in product([[0, 0], [1, 0], [3, 4], [1, -1], [-2, -1]], repeat=2):
        yield [query], [document]
    for n, m, d in product((1, 2, 3), (1, 2, 3), (2, 2, 2, 2, 3, 3, 3, 3)):
        queries, documents = (
            [rng.choices([-2, -1, 0, 0, 1, 2, 3], k=d) for _ in range(count)] for count in (n, m)
        )
        yield queries, documents
    for query, document in product([[0.125, 0.25], [0.25, -0.125]], [[0.25, 0.125], [600, 900]]):
        yield [query], [document]
    yield [[0.1]], [[0.1]]
    yield [[0, -1]], [[-3, -4]]
    yield [[50, 1]], [[1, 0]]
    yield [[900, 1]], [[0, 1]]
