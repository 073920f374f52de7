from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.decomposition import PCA

Table = list[list[float]]


def oracle(points: Table, k: int) -> tuple[np.ndarray, np.ndarray]:
    model = PCA(n_components=k, svd_solver="full").fit(points)
    # Either sign is right. The library's choice can hinge on float noise; this one does not.
    signs = [np.sign(row[np.abs(row) > 1e-6][0]) for row in model.components_]
    return model.components_ * np.array(signs)[:, None] + 0.0, model.explained_variance_


def clear_components(points: Table) -> int:
    """How many of the first variances are as large and as far apart as the statement promises."""
    variances = np.linalg.eigvalsh(np.cov(points, rowvar=False))[::-1]
    is_clear = (variances >= 0.01) & (np.append(variances[1:], 0) <= 0.8 * variances)
    return int(is_clear.cumprod().sum())


def promise(points: Table, k: int) -> bool:
    return k <= clear_components(points)


def repair(points: Table, k: int) -> tuple:
    return points, min(k, clear_components(points))


def samples() -> Iterator[tuple]:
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


def hidden(rng: Random) -> Iterator[tuple]:
    def cloud(d: int, n: int = 0, size: float = 20, middle: float = 5) -> Table:
        """A box with ever shorter sides, tilted by reflecting it in a random plane."""
        normal = np.array([rng.gauss(0, 1) for _ in range(d)])
        mirror = np.eye(d) - 2 * np.outer(normal, normal) / (normal @ normal)
        sides = size * 0.6 ** np.arange(d)
        while True:
            rows = range(n or rng.randint(15, 40))
            box = [[rng.uniform(-side, side) for side in sides] for _ in rows]
            points = (box @ mirror + middle).round(2).tolist()
            if clear_components(points) == min(d, len(points) - 1):
                return points

    arm = rng.randint(10, 40)
    yield "more features than points", (cloud(rng.randint(5, 8), n=3), 2)
    yield "a constant feature", ([[7, *row] for row in cloud(3)], 3)
    yield "far from the origin", (cloud(3, middle=900), 2)
    yield "a small spread", (cloud(2, size=0.6), 2)
    # Power iteration never finds a component that is perpendicular to its starting vector.
    yield "opposite features", ([[x, -x] for x, _ in cloud(2)], 1)
    wider = [[arm + 1, 0, 0], [-arm - 1, 0, 0]]
    yield "two features outweigh a wider one", ([*wider, [0, arm, -arm], [0, -arm, arm]], 2)
    yield "largest, every component", (cloud(8, n=500), 8)


def probes(rng: Random) -> Iterator[tuple]:
    yield [[2, -2], [-2, 2], [1, 1], [-1, -1]], 2
    yield [[5, 0, 0], [-5, 0, 0], [0, 4, -4], [0, -4, 4]], 1
