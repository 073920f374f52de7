from collections import defaultdict
from math import dist
from statistics import fmean


def silhouette_score(points: list[list[float]], labels: list[int]) -> float:
    clusters = defaultdict(list)
    for point, label in zip(points, labels):
        clusters[label].append(point)
    total = 0.0
    for point, label in zip(points, labels):
        own = clusters[label]
        if len(own) == 1:
            continue
        # The point's distance to itself adds nothing to the sum.
        within = sum(dist(point, member) for member in own) / (len(own) - 1)
        nearest = min(
            fmean(dist(point, member) for member in members)
            for other, members in clusters.items()
            if other != label
        )
        if nearest != within:
            total += (nearest - within) / max(within, nearest)
    return round(total / len(points), 4)
