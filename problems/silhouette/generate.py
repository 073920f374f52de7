from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_score

Arguments = tuple[list[list[float]], list[int]]
MILLION = 10**6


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
    yield "three points", blobs(rng, [2, 1], 2)
    yield "one dimension", blobs(rng, [6, 9, 4], 1)
    yield "well separated", blobs(rng, [8, 8, 8], 3, reach=200)
    yield "overlapping", blobs(rng, [12, 15], 2, reach=0)
    yield "unequal sizes", blobs(rng, [40, 3, 2], 2)
    yield "one point is alone", blobs(rng, [7, 6, 1], 2)
    yield "nearly all points are alone", blobs(rng, [2] + [1] * 9, 2, reach=30)
    yield "each cluster is one repeated point", blobs(rng, [4, 3, 5], 3, spread=0)
    yield "all points are equal", blobs(rng, [4, 5], 2, reach=0, spread=0)
    yield "repeated points", blobs(rng, [12, 14, 9], 1, reach=1, spread=0.3)
    yield "far apart", blobs(rng, [5, 7, 6], 4, reach=600, spread=50)
    points, labels = blobs(rng, [5, 6, 7], 2, reach=40)
    yield "shuffled labels", (points, rng.sample(labels, len(labels)))
    yield "two clusters in one spot", ([*points, *[[90.0, 90.0]] * 4], [*labels, 3, 3, 4, 4])
    yield "far from the origin", ([[x + 900, y - 900] for x, y in points], labels)
    points, labels = blobs(rng, [5, 4, 7], 3)
    yield "negative labels", (points, [label - 2 for label in labels])
    yield "large labels", (points[::-1], [(label - 1) * MILLION for label in labels[::-1]])
    for number in range(1, 14):
        sizes = [rng.randint(2, 12) for _ in range(rng.randint(2, 6))]
        yield f"random {number}", blobs(rng, sizes, rng.randint(1, 6))
    yield "largest, two clusters", blobs(rng, [150, 50], 6)
    yield "largest, many clusters", blobs(rng, [10] * 20, 6)
    yield "large neighbouring labels", (points, [MILLION - label for label in labels])
    yield "another cluster on top of a point", ([*points, points[0], points[0]], [*labels, 3, 3])
    yield "a lone point on top of another", ([*points, points[0]], [*labels, 3])
    points, labels = blobs(rng, [6, 5, 7], 2, reach=0.5, spread=0.3)
    yield "close together, far from the origin", ([[x + 990, y - 990] for x, y in points], labels)
    ring = [[9.0, 0.0], [0.0, 9.0], [-9.0, 0.0], [0.0, -9.0]]
    yield "a ring around the others", ([*points, *ring], [*labels, 3, 3, 3, 3])
    for number, sizes in enumerate(([2, 1], [2, 2], [3, 1], [2, 1, 1], [2, 2, 2]) * 2, start=1):
        yield f"tiny {number}", blobs(rng, sizes, 1, reach=0, spread=0.2)


def probes(rng: Random) -> Iterator[Arguments]:
    for places in product((0.0, 1.0, 3.0), repeat=3):
        yield [[place] for place in places], [0, 0, 1]
    shapes = ([2, 2], [3, 1], [3, 2], [2, 1, 1], [2, 2, 1], [2, 2, 2], [3, 2, 2])
    palettes = ([0, 1, 2], [0, 1, 2], [2, 1, 3], [-1, 0, 1], [MILLION, -5, 7])
    for sizes, names, dimensions, width in product(shapes, palettes, (1, 2), (2, 7)):
        labels = [name for name, size in zip(names, sizes) for _ in range(size)]
        yield [[float(rng.randrange(width)) for _ in range(dimensions)] for _ in labels], labels
    for first, second in ((-1, -2), (-1, 1), (MILLION - 1, MILLION)):
        yield [[0.0], [1.0], [4.0], [9.0]], [first, first, second, 0]
    for level in (0.0, 999.0):
        yield [[level], [level + 0.25], [level + 0.75]], [0, 0, 1]


def blobs(
    rng: Random, sizes: Sequence[int], dimensions: int, reach: float = 8, spread: float = 2
) -> Arguments:
    """Normal clouds with centres within `reach` of the origin, on a grid of quarters."""
    centres = [[rng.uniform(-reach, reach) for _ in range(dimensions)] for _ in sizes]
    labels = rng.sample(range(len(sizes)), counts=sizes, k=sum(sizes))
    points = [[round(4 * rng.gauss(x, spread)) / 4 for x in centres[label]] for label in labels]
    return points, labels
