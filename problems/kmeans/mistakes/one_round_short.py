"""You run one round too few. The centres move once in every round; the final assignment is not a
round."""

import math
from statistics import fmean


def kmeans(
    points: list[list[float]], centres: list[list[float]], rounds: int
) -> tuple[list[list[float]], list[int]]:
    for _ in range(rounds - 1):
        labels = assign(points, centres)
        moved = []
        for index, centre in enumerate(centres):
            members = [point for point, label in zip(points, labels) if label == index]
            moved.append([fmean(column) for column in zip(*members)] if members else centre)
        centres = moved
    return centres, assign(points, centres)


def assign(points: list[list[float]], centres: list[list[float]]) -> list[int]:
    distances = [[math.dist(point, centre) for centre in centres] for point in points]
    return [row.index(min(row)) for row in distances]
