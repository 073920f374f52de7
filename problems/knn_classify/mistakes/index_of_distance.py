"""You find each neighbour with .index(distance), which returns the same point every time that
distances are equal. Sort the indexes themselves."""


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    predictions = []
    for query in queries:
        distances = [sum((point[j] - query[j]) ** 2 for j in range(len(query))) for point in train]
        nearest = [distances.index(distance) for distance in sorted(distances)[:k]]
        votes = [labels[index] for index in nearest]
        predictions.append(max(sorted(set(votes)), key=votes.count))
    return predictions
