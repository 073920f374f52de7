"""You let every point vote that is as near as the k-th, so more than k may vote. Keep exactly k,
preferring those earlier in train."""


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum((point[j] - query[j]) ** 2 for j in range(len(query))) for point in train]
        radius = sorted(distances)[k - 1]
        nearest = [index for index in range(len(train)) if distances[index] <= radius]
        votes = [labels[index] for index in nearest]
        predictions.append(max(sorted(set(votes)), key=votes.count))
    return predictions
