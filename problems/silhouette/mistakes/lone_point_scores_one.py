"""You take a = 0 for a point that is alone in its cluster, which gives it a perfect 1. Its
silhouette is 0."""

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
        b = min(map(fmean, distances.values()))
        scores.append((b - a) / max(a, b) if a != b else 0.0)
    return round(fmean(scores), 4)
