from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from sklearn.naive_bayes import GaussianNB

Table = list[list[float]]
Arguments = tuple[Table, list[int], Table, float]


def oracle(train: Table, labels: list[int], queries: Table, smoothing: float) -> np.ndarray:
    model = GaussianNB(var_smoothing=smoothing).fit(train, labels)
    assert model.epsilon_ >= 1e-9, "the statement promises this much smoothing"
    return model.predict_proba(queries)


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "one class", draw(rng, [8], 4, 2)
    yield "one feature", draw(rng, [12, 9], 10, 1)
    yield "one query", draw(rng, [7, 8, 9], 1, 3)
    yield "one row in each class", draw(rng, [1, 1, 1], 8, 2, 0.5)
    yield "a class with one row", draw(rng, [10, 1, 6], 10, 2, 0.1)
    yield "a class with one row, least smoothing", draw(rng, [10, 1], 10, 2)
    yield "imbalanced classes", draw(rng, [90, 6, 3], 12, 2)
    yield "many classes", draw(rng, [5] * 10, 8, 3)
    yield "most smoothing", draw(rng, [8, 12], 10, 3, 1)
    yield "small values", draw(rng, [10, 14], 10, 3, 0.01, scale=0.1, digits=3)
    yield "large values", draw(rng, [10, 14], 10, 3, 0.01, scale=80, digits=0)
    yield "distant queries", draw(rng, [10, 12, 9], 10, 4, reach=200)
    train, labels, queries, _ = draw(rng, [9, 13], 10, 2)
    yield "a constant feature", (widen(train, 3), labels, widen(queries, 3), 1e-9)
    yield "distant, yet a close call", (widen(train, 3), labels, widen(queries, 20), 0.01)
    mixed = [[*row, row[0] if label == labels[0] else 0] for row, label in zip(train, labels)]
    yield "a feature constant in one class", (mixed, labels, widen(queries, 0), 1e-3)
    yield "identical classes", (train * 2, [4] * 22 + [2] * 22, queries, 1e-9)
    yield "queries are training rows", (train, labels, train, 1e-9)
    yield "far from zero", (shift(train, 990), labels, shift(queries, 990), 1e-9)
    for name, classes in ("close labels", [-2, -1]), ("extreme labels", [1000, -1000]):
        renamed = [classes[label == labels[0]] for label in labels]
        yield name, (train, renamed, queries, 0.01)
    yield "one row against hundreds", draw(rng, [399, 1], 12, 1, 0.3)
    lone = rng.randint(10, 90)
    spike = [[lone], [lone - 3], [lone + 4]]
    yield "just beside a class with one row", (spike, [0, 1, 1], [[lone + 0.002]], 1e-9)
    for number in range(1, 9):
        sizes = [rng.randint(1, 3) for _ in range(3)]
        smoothing = rng.choice([1e-9, 0.1, 1])
        yield f"small whole numbers {number}", draw(rng, sizes, 6, 2, smoothing, digits=0)
    for number in range(1, 14):
        sizes = [rng.randint(3, 20) for _ in range(rng.randint(2, 5))]
        smoothing = rng.choice([1e-9, 1e-3, 0.05, 0.3])
        yield f"random {number}", draw(rng, sizes, rng.randint(3, 12), rng.randint(1, 7), smoothing)
    yield "largest, many classes", draw(rng, [40] * 10, 50, 10)
    yield "largest, two classes", draw(rng, [310, 90], 50, 10, 0.02)


def probes(rng: Random) -> Iterator[Arguments]:
    for sizes in [2], [1, 1], [1, 2], [2, 2], [3, 2], [2, 1, 2]:
        for _ in range(20):
            smoothing = rng.choice([1e-9, 0.1, 0.1, 0.5, 1])
            yield draw(rng, sizes, rng.randint(1, 2), rng.randint(1, 2), smoothing, digits=0)
    for _ in range(12):
        train, labels, queries, _ = draw(rng, [2, 2], 1, 1, 0.1, digits=0)
        yield train, labels, [[rng.choice([-900, 900])]], 0.1
        yield widen(train, 0), labels, widen(queries, rng.choice([0, 100])), 0.1
    for labels in [-1, -1, -2, -2], [1000, 1000, -1000, -1000]:
        yield [[0], [2], [3], [7]], labels, [[2]], 0.1
    yield [[990.1], [990.9], [991.2], [993.7]], [0, 0, 1, 1], [[991.1]], 1e-9
    yield [[0], [0.2], [0.3], [0.7]], [0, 0, 1, 1], [[0.2]], 0.1
    yield [[0], [-3], [4]], [0, 1, 1], [[0.002]], 1e-9
    yield [[0]] * 128 + [[1]], [0] * 128 + [1], [[0.52]], 1


def shift(table: Table, offset: float) -> Table:
    return [[round(value + offset, 1) for value in row] for row in table]


def widen(table: Table, value: float) -> Table:
    return [[*row, value] for row in table]


def draw(
    rng: Random,
    sizes: Sequence[int],
    m: int,
    d: int,
    smoothing: float = 1e-9,
    *,
    scale: float = 1,
    digits: int = 1,
    reach: float = 3,
) -> Arguments:
    """Classes of the given sizes. They overlap, so that few probabilities are 0 or 1."""

    def near(centre: Sequence[float], width: float) -> list[float]:
        return [round(scale * (x + rng.uniform(-width, width)), digits) + 0.0 for x in centre]

    while True:
        rows = []
        for label, size in zip(rng.sample(range(-3, 12), len(sizes)), sizes):
            centre, width = [rng.uniform(1, 3) for _ in range(d)], rng.uniform(2, 4)
            rows += [(near(centre, width), label) for _ in range(size)]
        rng.shuffle(rows)
        train, labels = [row for row, _ in rows], [label for _, label in rows]
        arguments = train, labels, [near([2] * d, reach) for _ in range(m)], smoothing
        if np.ptp(train, axis=0).any() and is_stable(*arguments):
            return arguments


def is_stable(train: Table, labels: list[int], queries: Table, smoothing: float) -> bool:
    """Neither float noise nor a customary epsilon in the variances changes the answer."""
    model = GaussianNB(var_smoothing=smoothing).fit(train, labels)
    exact, log_scores = model.predict_proba(queries), model.predict_joint_log_proba(queries)
    model.var_ += 1e-8
    if model.epsilon_ < 1e-9 or np.abs(model.predict_proba(queries) - exact).max() > 3e-6:
        return False
    # Huge log scores have few digits after the point, so one of them must win outright.
    return all(
        scores.max() > -1e4 or np.count_nonzero(scores > 1.01 * scores.max()) == 1
        for scores in log_scores
    )
