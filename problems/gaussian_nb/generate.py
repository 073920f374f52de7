from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.naive_bayes import GaussianNB

Table = list[list[float]]


def oracle(train: Table, labels: list[int], queries: Table, smoothing: float) -> np.ndarray:
    return GaussianNB(var_smoothing=smoothing).fit(train, labels).predict_proba(queries)


def promise(train: Table, labels: list[int], queries: Table, smoothing: float) -> bool:
    """Neither float noise nor a customary epsilon in the variances changes the answer."""
    if smoothing * np.var(train, axis=0).max() < 1e-9:
        return False
    model = GaussianNB(var_smoothing=smoothing).fit(train, labels)
    exact, logs = model.predict_proba(queries), model.predict_joint_log_proba(queries)
    model.var_ += 1e-8
    # Huge log scores have few digits after the point, so one of them must win outright.
    is_clear = all(row.max() > -1e4 or np.sum(row > 1.01 * row.max()) == 1 for row in logs)
    return is_clear and np.abs(model.predict_proba(queries) - exact).max() < 3e-6


def samples() -> Iterator[tuple]:
    yield (
        "two classes",
        ([[0], [2], [4], [6]], [0, 0, 1, 1], [[3], [2]], 0.2),
        "The variance over all rows is 5, so 1 is added. The classes have means 1 and 5, and both "
        "have v = 2. The query 3 is halfway. At 2, the scores are in the ratio exp(-1/4) to "
        "exp(-9/4).",
    )
    yield (
        "unequal priors",
        ([[0, 1], [0, 1], [0, 1], [2, 1]], [7, 7, 7, -3], [[1, 1]], 0.5),
        "The query fits both classes equally well, so the priors decide. Label -3 comes first.",
    )
    yield (
        "a distant query",
        ([[-1], [1], [9], [11]], [0, 0, 1, 1], [[100]], 1e-9),
        "The scores are about exp(-5000) and exp(-4050). Both underflow, but the second is "
        "vastly larger.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    while True:
        cases = list(named(rng))
        if all(promise(*arguments) for _, arguments in cases):
            yield from cases
            return


def named(rng: Random) -> Iterator[tuple]:
    def rows(n: int, middle: float = 0, reach: float = 3) -> Table:
        return [[round(middle + rng.uniform(-reach, reach), 1) for _ in range(2)] for _ in range(n)]

    def widened(table: Table, value: float) -> Table:
        return [[*row, value] for row in table]

    n, m = rng.randint(25, 40), rng.randint(4, 8)
    train, queries = rows(n), rows(m)
    labels = rng.choices(rng.sample(range(-3, 12), 3), k=n)
    yield "a class with one row", (train, [20, *labels[1:]], queries, 0.1)
    yield "one row against hundreds", (rows(400), [1] + [0] * 399, queries, 0.3)
    yield "many classes", (rows(50), rng.sample(range(-20, 20), 10) * 5, queries, 1e-9)
    yield "distant queries", (train, labels, rows(m, reach=200), 1e-9)
    yield "a constant feature", (widened(train, 3), labels, widened(queries, 3), 1e-9)
    yield "distant, yet a close call", (widened(train, 3), labels, widened(queries, 20), 0.01)
    yield "far from zero", (rows(n, 990), labels, rows(m, 990), 1e-9)
    spike = [[n], [n - 3], [n + 4]]
    yield "just beside a class with one row", (spike, [0, 1, 1], [[n + 0.002]], 1e-9)


def probes(rng: Random) -> Iterator[tuple]:
    yield [[0], [-3], [4]], [0, 1, 1], [[0.002]], 1e-9
    for far in 60, 80, 100:
        yield [[0, 0], [2, 0], [3, 0], [7, 0]], [0, 0, 1, 1], [[2, far]], 0.1
