"""Small inputs finish, but visiting every pair is too slow for large ones. Count group sizes
instead: a group of m samples holds m * (m - 1) // 2 pairs."""

from itertools import combinations


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    a = b = both = total = 0
    for first, second in combinations(zip(labels_true, labels_pred), 2):
        a += first[0] == second[0]
        b += first[1] == second[1]
        both += first == second
        total += 1
    expected, best = a * b / total, (a + b) / 2
    return round((both - expected) / (best - expected), 4) if best != expected else 1.0
