"""You count votes with numpy.bincount or the like, which refuses negative labels. Count in a
dictionary, or use numpy.unique with return_counts=True."""

import numpy as np


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum((point[j] - query[j]) ** 2 for j in range(len(query))) for point in train]
        nearest = sorted(range(len(train)), key=distances.__getitem__)[:k]
        votes = [labels[index] for index in nearest]
        predictions.append(int(np.bincount(votes).argmax()))
    return predictions
