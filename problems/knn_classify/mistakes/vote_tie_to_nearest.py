"""On equal votes you pick the label that was met first, as Counter.most_common does. Pick the
smallest of the tied labels."""


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum((point[j] - query[j]) ** 2 for j in range(len(query))) for point in train]
        nearest = sorted(range(len(train)), key=distances.__getitem__)[:k]
        votes = [labels[index] for index in nearest]
        predictions.append(max(votes, key=votes.count))
    return predictions
