from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from sklearn.decomposition import PCA

Table = list[list[float]]
Arguments = tuple[Table, int]


def oracle(points: Table, k: int) -> tuple[np.ndarray, np.ndarray]:
    model = PCA(n_components=k, svd_solver="full").fit(points)
    # Either sign is right. The library's choice can hinge on float noise; this one does not.
    signs = [np.sign(row[np.abs(row) > 1e-6][0]) for row in model.components_]
    return model.components_ * np.array(signs)[:, None] + 0.0, model.explained_variance_


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "points on a line",
        ([[1, 1], [4, 5], [7, 9]], 1),
        "The points lie along (3, 4) / 5, at -5, 0 and 5 from their mean: a variance of 50 / 2.",
    )
    yield (
        "along the axes",
        ([[1, 0], [-1, 0], [0, 3], [0, -3], [0, 0]], 2),
        "The second feature varies more, 18 / 4 against 2 / 4, so its axis comes first.",
    )
    yield (
        "a tilted cloud",
        ([[4, -3], [-4, 3], [1.5, 2], [-1.5, -2], [0, 0]], 2),
        "One pair lies 5 from the mean, and the other 2.5, at right angles to it. "
        "[-0.8, 0.6] would be just as right for the first component.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def cloud(n: int, d: int, size: float = 20, middle: float = 5, digits: int = 1) -> Table:
        """A box with ever shorter sides, tilted by reflecting it in a random plane."""
        normal = np.array([rng.gauss(0, 1) for _ in range(d)])
        mirror = np.eye(d) - 2 * np.outer(normal, normal) / (normal @ normal)
        sides = rng.sample([size * 0.7**axis for axis in range(d)], d)
        box = [[rng.uniform(-side, side) for side in sides] for _ in range(n)]
        return ((box @ mirror + middle).round(digits) + 0.0).tolist()

    def cross() -> Table:
        arms = np.diag(rng.sample(range(1, 30), 4))
        return np.vstack([arms, -arms]).tolist()

    def mirrored() -> Table:
        half = [[x, y - x] for x, y in cloud(8, 2, middle=0, digits=0)]
        return half + [point[::-1] for point in half]

    def outweighed() -> Table:
        arm = rng.randint(10, 40)
        return [[arm + 1, 0, 0], [-arm - 1, 0, 0], [0, arm, -arm], [0, -arm, arm]]

    yield "two points", clear(lambda: cloud(2, 2), 1)
    yield "two features", clear(lambda: cloud(30, 2), 2)
    yield "one component", clear(lambda: cloud(30, 6), 1)
    yield "every component", clear(lambda: cloud(40, 5), 5)
    yield "as many features as points", clear(lambda: cloud(5, 5), 4)
    yield "points on a line", clear(lambda: [[x, -2 * x] for x, _ in cloud(12, 2)], 1)
    yield "points on a plane", clear(lambda: [[x, y, round(x + y, 1)] for x, y in cloud(20, 2)], 2)
    yield "a constant feature", clear(lambda: [[7, *row] for row in cloud(20, 3)], 3)
    yield "a repeated feature", clear(lambda: [[*row, row[0]] for row in cloud(20, 3)], 2)
    yield "repeated points", clear(lambda: cloud(5, 3) * 4, 2)
    yield "uncorrelated features", clear(cross, 3)
    yield "far from the origin", clear(lambda: cloud(40, 3, middle=900), 2)
    yield "negative coordinates", clear(lambda: cloud(40, 3, middle=-200), 2)
    yield "a small spread", clear(lambda: cloud(40, 3, size=0.6, digits=3), 2)
    yield "a large spread", clear(lambda: cloud(40, 3, size=600, digits=0), 3)
    yield "very different scales", clear(lambda: [[x, round(20 * y)] for x, y in cloud(30, 2)], 2)
    yield "an outlier", clear(lambda: cloud(25, 3) + cloud(1, 3, middle=300), 2)
    # Power iteration never finds a component that is perpendicular to its starting vector.
    yield "opposite features", clear(lambda: [[x, -x] for x, _ in cloud(12, 2)], 1)
    yield (
        "features with a fixed total",
        clear(lambda: [[x, y, -x - y] for x, y in cloud(16, 2, digits=0)], 2),
    )
    yield "equally varied features", clear(mirrored, 2)
    yield "two features outweigh a wider one", clear(outweighed, 2)
    yield "first and last points are equal", clear(lambda: [*(rows := cloud(9, 3)), rows[0]], 2)
    for number in range(1, 9):
        d = rng.randint(2, 3)
        yield (
            f"small whole numbers {number}",
            clear(lambda d=d: cloud(5, d, 3, 0, 0), rng.randint(1, d)),
        )
    for number in range(1, 14):
        n, d = rng.randint(12, 80), rng.randint(2, 8)
        yield f"random {number}", clear(lambda n=n, d=d: cloud(n, d), rng.randint(1, d))
    yield "largest, few components", clear(lambda: cloud(500, 8), 2)
    yield "largest, every component", clear(lambda: cloud(500, 8), 8)


def probes(rng: Random) -> Iterator[Arguments]:
    # Means of two, four or eight integers are exact. Otherwise float noise would pick the signs
    # of eigenvectors, and the mistakes' stored answers would differ from machine to machine.
    for n, d, k in (2, 2, 1), (4, 2, 1), (4, 2, 2), (4, 3, 1), (4, 3, 2), (4, 3, 3), (8, 3, 2):
        for _ in range(18):
            yield clear(lambda n=n, d=d: [rng.choices(range(-3, 7), k=d) for _ in range(n)], k)
    for arm in 2, 3, 4:
        yield [[arm, 0], [-arm, 0], [0, 1], [0, -1]], 2
        yield [[1, 0], [-1, 0], [0, arm], [0, -arm]], 1
        yield [[900, 901], [900 + arm, 900]], 1
        yield [[5, 0, 1], [5, arm, 0], [5, 1, 2], [5, 7, 1]], 2
        yield [[arm, -arm], [-arm, arm]], 1
        yield [[arm, -arm], [-arm, arm], [1, 1], [-1, -1]], 2
    yield [[5, 0, 0], [-5, 0, 0], [0, 4, -4], [0, -4, 4]], 1
    yield [[0.25, 0], [-0.25, 0], [0, 0.125], [0, -0.125]], 2


def clear(make: Callable[[], Table], k: int) -> Arguments:
    """Draw until the first `k` variances are well apart, and none is lost beside the largest."""
    while True:
        points = make()
        variances = np.linalg.eigvalsh(np.cov(points, rowvar=False))[::-1]
        are_apart = (variances[1:] < 0.79 * variances[:-1])[:k].all()
        # Two zero variances can make numpy.linalg.eig return complex numbers.
        if are_apart and min(variances[k - 1], variances[-2]) > 0.011 + 1e-4 * variances[0]:
            return points, k
