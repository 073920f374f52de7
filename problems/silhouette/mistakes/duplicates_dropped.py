"""Your a leaves out every point with the same coordinates. Only the point itself is left out:
compare indexes, or divide the total by the cluster's size minus 1."""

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
        a = fmean(each for each in own if each > 0) if any(own) else 0.0
        b = min(map(fmean, distances.values()))
        scores.append((b - a) / max(a, b) if own and a != b else 0.0)
    return round(fmean(scores), 4)
