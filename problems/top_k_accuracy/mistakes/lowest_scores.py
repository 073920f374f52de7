"""You pick the k lowest scores. Sorting is ascending, so the best classes are at the end."""


def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    hits = 0
    for truth, row in zip(y_true, y_score):
        hits += truth in sorted(range(len(row)), key=row.__getitem__)[:k]
    return round(hits / len(y_true), 4)
