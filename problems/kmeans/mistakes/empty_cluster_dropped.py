"""You lose a centre that has no points, which also renumbers the later ones. Keep it in the list,
where it was."""

import math
from statistics import fmean


def kmeans(
    points: list[list[float]], centres: list[list[float]], rounds: int
) -> tuple[list[list[float]], list[int]]:
    for _ in range(rounds):
        labels = assign(points, centres)
        moved = []
        for index in range(len(centres)):
            members = [point for point, label in zip(points, labels) if label == index]
            if members:
                moved.append([fmean(column) for column in zip(*members)])
        centres = moved
    return centres, assign(points, centres)


def assign(points: list[list[float]], centres: list[list[float]]) -> list[int]:
    distances = [[math.dist(point, centre) for centre in centres] for point in points]
    return [row.index(min(row)) for row in distances]
