"""You sort (distance, label) pairs, so equal distances are ordered by label. Order them by
position in train: sort by the distance alone, or by (distance, index)."""


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum((point[j] - query[j]) ** 2 for j in range(len(query))) for point in train]
        nearest = sorted(range(len(train)), key=lambda index: (distances[index], labels[index]))[:k]
        votes = [labels[index] for index in nearest]
        predictions.append(max(sorted(set(votes)), key=votes.count))
    return predictions
