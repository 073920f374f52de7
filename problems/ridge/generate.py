from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.linear_model import Ridge

Table = list[list[float]]
Arguments = tuple[Table, list[float], float]


def oracle(features: Table, targets: list[float], alpha: float) -> tuple[list[float], float]:
    design = np.column_stack([features, np.ones(len(features))])
    equations = design.T @ design + np.diag([alpha] * len(features[0]) + [0])
    assert np.linalg.cond(equations) < 1e8, "sound methods could disagree on this case"
    model = Ridge(alpha=alpha, solver="svd").fit(features, targets)
    return model.coef_.tolist(), float(model.intercept_)


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def table(n: int, d: int, middle: float = 2, reach: float = 5) -> Table:
        return [[round(middle + rng.uniform(-reach, reach), 1) for _ in range(d)] for _ in range(n)]

    def case(
        features: Table, alpha: float = 1.5, offset: float = 10, noise: float = 3
    ) -> Arguments:
        weights = [rng.randint(-20, 20) / 10 for _ in features[0]]
        signal = (np.array(features) @ weights).round(2).tolist()
        targets = [round(value + offset + rng.uniform(-noise, noise), 2) for value in signal]
        return features, targets, alpha

    yield "one sample", case(table(1, 3))
    yield "two samples", case(table(2, 2))
    yield "one feature", case(table(25, 1))
    yield "more features than samples", case(table(4, 10))
    yield "as many features as samples", case(table(6, 6))
    yield "a constant feature", case([[*row, 3.0] for row in table(20, 2)])
    yield "a feature of zeros", case([[0.0, *row] for row in table(20, 2)])
    yield "a repeated feature", case([[*row, row[0]] for row in table(20, 3)])
    yield "dependent features", case([[a, b, round(a + b, 1)] for a, b in table(30, 2)], 0.1)
    yield "identical samples", case(table(1, 3) * 8)
    yield "a constant target", (table(15, 3), [rng.randint(5, 90)] * 15, 2)
    yield "no noise", case(table(30, 4), noise=0)
    yield "a large intercept", case(table(30, 3), offset=900)
    yield "a negative intercept", case(table(30, 3), offset=-700)
    yield "features far from zero", case(table(40, 2, middle=80, reach=15))
    yield "very different scales", case([[a, round(b * 12)] for a, b in table(40, 2)])
    yield "weakest penalty", case(table(8, 4, reach=1), 0.01)
    yield "strongest penalty", case(table(30, 4), 1000)
    yield "tiny features", case([[a / 100, b / 100] for a, b in table(6, 2, 0)], 0.01, noise=50)
    uneven = [[round(a * 20), b / 200] for a, b in table(30, 2, 0)]
    yield "a tiny feature beside a large one", case(uneven, 0.01, noise=50)
    twins = [[round(a * 18), round(a * 18) + b / 200] for a, b in table(30, 2, 0)]
    yield "nearly repeated features", case(twins, 0.01)
    yield "tiny weights", case(table(4, 3, reach=1), 1000, noise=0)
    features, targets, alpha = case(table(9, 3))
    yield "first and last samples are equal", ([*features, features[0]], [*targets, targets[0]], 1)
    opposite = [[-value for value in row] for row in features]
    yield "features with a mean of zero", case(features + opposite)
    yield "targets of zero", (features, [0] * 9, alpha)
    yield "targets with a mean of zero", (table(18, 2), targets + [-y for y in targets], alpha)
    for number in range(1, 9):
        n, d = rng.randint(2, 5), rng.randint(1, 3)
        grid = [rng.choices(range(-1, 2), k=d) for _ in range(n)]
        yield f"small whole numbers {number}", (grid, rng.choices(range(-9, 10), k=n), 3)
    for number in range(1, 13):
        features = table(rng.randint(5, 80), rng.randint(1, 8), rng.randint(-5, 5))
        yield f"random {number}", case(features, rng.choice([0.1, 0.5, 1, 7.5, 40]))
    yield "largest, weak penalty", case(table(500, 10), 0.5)
    yield "largest, strong penalty", case(table(500, 10), 300)


def probes(rng: Random) -> Iterator[Arguments]:
    for number in range(150):
        n, d = rng.choice([1, 2, 2, 3, 3, 4, 4]), rng.choice([1, 1, 2, 2, 3])
        features = [[rng.randint(-2, 4) for _ in range(d)] for _ in range(n)]
        if number % 10 == 0:
            features = [[*row, row[0]] for row in features]
        offset = rng.choice([0, 0, 0, 100])
        targets = [offset + rng.randint(-3, 6) for _ in range(n)]
        yield features, targets, rng.choice([0.01, 0.5, 1, 1, 2, 2, 10, 1000])
    yield [[-0.01], [0.01]], [-10, 10], 0.01
    yield [[100, 0], [-100, 0], [0, 0.01], [0, -0.01]], [0, 0, 1, -1], 0.01
    yield [[-90, -90], [0, 0.02], [90, 90]], [0, 3, 0], 0.01
    yield [[1], [2], [1]], [3, 5, 3], 1
