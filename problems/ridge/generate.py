from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.linear_model import Ridge

Table = list[list[float]]


def oracle(features: Table, targets: list[float], alpha: float) -> tuple[list[float], float]:
    model = Ridge(alpha=alpha, solver="svd").fit(features, targets)
    return model.coef_.tolist(), float(model.intercept_)


def promise(features: Table, targets: list[float], alpha: float) -> bool:
    design = np.column_stack([features, np.ones(len(features))])
    return np.linalg.cond(design.T @ design + np.diag([alpha] * len(features[0]) + [0])) < 1e8


def samples() -> Iterator[tuple]:
    yield (
        "one feature",
        ([[1], [2], [3]], [2, 4, 6], 2),
        "With no penalty the slope would be 2. The penalty halves it, and the line still passes "
        "through the mean point (2, 4).",
    )
    yield (
        "shifted targets",
        ([[1], [2], [3]], [102, 104, 106], 2),
        "The intercept is free, so adding 100 to every target adds 100 to it and nothing else.",
    )
    yield (
        "a repeated feature",
        ([[0, 0], [2, 2]], [1, 6], 1),
        "The columns are identical. The penalty is smallest when they share the weight equally.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def table(d: int, n: int = 0, middle: float = 0, reach: float = 5) -> Table:
        rows = range(n or rng.randint(15, 40))
        return [[round(middle + rng.uniform(-reach, reach), 1) for _ in range(d)] for _ in rows]

    def case(features: Table, alpha: float = 1.5, offset: float = 10) -> tuple:
        signal = np.dot(features, [rng.uniform(-2, 2) for _ in features[0]]).tolist()
        return features, [round(y + offset + rng.uniform(-9, 9), 2) for y in signal], alpha

    yield "more features than samples", case(table(10, rng.randint(2, 6)))
    yield "a constant feature", case([[*row, 3.0] for row in table(2)])
    yield "a repeated feature", case([[*row, row[0]] for row in table(3)])
    yield "a large intercept", case(table(3), offset=900)
    yield "features far from zero", case(table(2, middle=80, reach=15))
    yield "a tiny feature beside a large one", case([[a * 20, b / 200] for a, b in table(2)], 0.01)
    yield "nearly repeated features", case([[a * 18, a * 18 + b / 200] for a, b in table(2)], 0.01)
    yield "tiny weights", case(table(3, 4, reach=1), 1000)


def probes(rng: Random) -> Iterator[tuple]:
    yield [[100, 0], [-100, 0], [0, 0.01], [0, -0.01]], [0, 0, 1, -1], 0.01
    yield [[-90, -90], [0, 0.02], [90, 90]], [0, 3, 0], 0.01
