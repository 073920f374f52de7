"""You accept any class that ties with the k-th best score, which can give more than k guesses.
A class with an equal score and a higher index ranks ahead of the true one."""


def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    hits = sum(row[truth] >= sorted(row)[-k] for truth, row in zip(y_true, y_score))
    return round(hits / len(y_true), 4)
