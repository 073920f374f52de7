from collections.abc import Iterator, Sequence
from random import Random

from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_score

Arguments = tuple[list[list[float]], list[int]]


def oracle(points: list[list[float]], labels: list[int]) -> float:
    return silhouette_score(cdist(points, points), labels, metric="precomputed")


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "a rectangle",
        ([[0.0, 0.0], [0.0, 3.0], [4.0, 0.0], [4.0, 3.0]], [0, 0, 1, 1]),
        "Every point has a = 3 and b = (4 + 5) / 2 = 4.5, so s = 1.5 / 4.5.",
    )
    yield (
        "a point on its own",
        ([[0.0], [1.0], [5.0]], [7, 7, -1]),
        "The first two points score 4/5 and 3/4. The last is alone and scores 0: 1.55 / 3.",
    )
    yield (
        "three clusters",
        ([[0.0], [4.0], [1.0], [50.0]], [0, 0, 1, 2]),
        "The first two points have a = 4. Cluster 1 is nearest to both, with b = 1 and b = 3, "
        "so they score -3/4 and -1/4. The other two are alone: -1 / 4.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def sizes() -> list[int]:
        return [rng.randint(4, 12) for _ in range(3)]

    yield "unequal sizes", blobs(rng, [rng.randint(30, 60), 3, 2], 2)
    yield "points that are alone", blobs(rng, [*sizes(), 1, 1], 2)
    yield "all points are equal", blobs(rng, sizes(), 2, reach=0, spread=0)
    yield "repeated points", blobs(rng, sizes(), 1, reach=1, spread=0.3)
    points, labels = blobs(rng, sizes(), 2, reach=0.5, spread=0.3)
    yield "two clusters in one spot", ([*points, *[[90.0, 90.0]] * 4], [*labels, 3, 3, 4, 4])
    yield "close together, far from the origin", ([[x + 990, y - 990] for x, y in points], labels)
    ring = [[9.0, 0.0], [0.0, 9.0], [-9.0, 0.0], [0.0, -9.0]]
    yield "a ring around the others", ([*points, *ring], [*labels, -1, -1, -1, -1])


def repair(points: list[list[float]], labels: list[int]) -> Arguments:
    if len(set(labels)) == len(labels):
        labels = [labels[index // 2] for index in range(len(labels))]
    return [[round(4 * value) / 4 for value in point] for point in points], labels


def blobs(
    rng: Random, sizes: Sequence[int], dimensions: int, reach: float = 8, spread: float = 2
) -> Arguments:
    """Normal clouds with centres within `reach` of the origin, on a grid of quarters."""
    centres = [[rng.uniform(-reach, reach) for _ in range(dimensions)] for _ in sizes]
    labels = rng.sample(range(len(sizes)), counts=sizes, k=sum(sizes))
    points = [[round(4 * rng.gauss(x, spread)) / 4 for x in centres[label]] for label in labels]
    return points, labels
