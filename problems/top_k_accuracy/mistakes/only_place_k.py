"""You only look at the class in place k. Any of the first k places counts: slice with [-k:]
rather than index with [-k]."""


def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    hits = 0
    for truth, row in zip(y_true, y_score):
        hits += truth == sorted(range(len(row)), key=row.__getitem__)[-k]
    return round(hits / len(y_true), 4)
