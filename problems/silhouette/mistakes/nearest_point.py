"""Your b is the distance to the nearest point of another cluster. Take the mean distance to each
other cluster, and use the smallest mean."""

from math import dist
from statistics import fmean


def silhouette_score(points: list[list[float]], labels: list[int]) -> float:
    scores = []
    for index, (point, label) in enumerate(zip(points, labels)):
        distances = {name: [] for name in labels}
        for other, name in enumerate(labels):
            if other != index:
                distances[name].append(dist(point, points[other]))
        own = distances.pop(label)
        a = fmean(own) if own else 0.0
        b = min(map(min, distances.values()))
        scores.append((b - a) / max(a, b) if own and a != b else 0.0)
    return round(fmean(scores), 4)
