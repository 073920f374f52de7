"""On equal scores you rank the lower index first, as sorting with reverse=True or by negated score
does. Here the higher index wins: sort by (score, index)."""


def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    hits = 0
    for truth, row in zip(y_true, y_score):
        hits += truth in sorted(range(len(row)), key=row.__getitem__, reverse=True)[:k]
    return round(hits / len(y_true), 4)
