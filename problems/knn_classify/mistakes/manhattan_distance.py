"""You add up absolute differences, which is the Manhattan distance. Square each difference before
adding."""


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum(abs(point[j] - query[j]) for j in range(len(query))) for point in train]
        nearest = sorted(range(len(train)), key=distances.__getitem__)[:k]
        votes = [labels[index] for index in nearest]
        predictions.append(max(sorted(set(votes)), key=votes.count))
    return predictions
