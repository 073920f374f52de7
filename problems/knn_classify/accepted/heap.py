import heapq
import math
from statistics import multimode


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    def classify(query: list[int]) -> int:
        ranked = ((math.dist(point, query), index) for index, point in enumerate(train))
        return min(multimode(labels[index] for _, index in heapq.nsmallest(k, ranked)))

    return [classify(query) for query in queries]
