def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum((point[j] - query[j]) ** 2 for j in range(len(query))) for point in train]
        # Both sorted and max keep the first of equal items, which settles both kinds of tie.
        nearest = sorted(range(len(train)), key=distances.__getitem__)[:k]
        votes = [labels[index] for index in nearest]
        predictions.append(max(sorted(set(votes)), key=votes.count))
    return predictions
