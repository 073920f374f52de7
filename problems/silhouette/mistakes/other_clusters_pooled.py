"""Your b is the mean distance to all points outside the cluster. Take a mean for each other cluster
separately, and use the smallest."""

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
        b = fmean(each for cluster in distances.values() for each in cluster)
        scores.append((b - a) / max(a, b) if own and a != b else 0.0)
    return round(fmean(scores), 4)
