"""You divide by the size of a cluster that has no points. Leave such a centre where it was."""

import math


def kmeans(
    points: list[list[float]], centres: list[list[float]], rounds: int
) -> tuple[list[list[float]], list[int]]:
    for _ in range(rounds):
        labels = assign(points, centres)
        moved = []
        for index, centre in enumerate(centres):
            members = [point for point, label in zip(points, labels) if label == index]
            moved.append(
                [sum(point[j] for point in members) / len(members) for j in range(len(centre))]
            )
        centres = moved
    return centres, assign(points, centres)


def assign(points: list[list[float]], centres: list[list[float]]) -> list[int]:
    distances = [[math.dist(point, centre) for centre in centres] for point in points]
    return [row.index(min(row)) for row in distances]
