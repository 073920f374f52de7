import numpy as np


def silhouette_score(points: list[list[float]], labels: list[int]) -> float:
    x = np.array(points)
    norms = np.sum(x**2, axis=1)
    distances = np.sqrt(norms[:, None] + norms - 2 * x @ x.T)
    member = np.array(labels)[:, None] == np.unique(labels)
    sums, sizes = distances @ member, member.sum(axis=0)
    neighbours = member @ sizes - 1
    a = sums[member] / np.maximum(neighbours, 1)
    b = np.where(member, np.inf, sums / sizes).min(axis=1)
    return np.round(np.where(neighbours > 0, (b - a) / (np.maximum(a, b) + 1e-12), 0).mean(), 4)
