def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    hits = 0
    for truth, row in zip(y_true, y_score):
        # Tuples compare by score first, and by class on a tie.
        ahead = sum((score, label) > (row[truth], truth) for label, score in enumerate(row))
        hits += ahead < k
    return round(hits / len(y_true), 4)
