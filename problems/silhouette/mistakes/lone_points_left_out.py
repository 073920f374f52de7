"""You leave points that are alone in their cluster out of the mean. They score 0, and still count:
divide by the number of all points."""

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
        if own:
            scores.append((b - a) / max(a, b) if a != b else 0.0)
    return round(fmean(scores), 4)
