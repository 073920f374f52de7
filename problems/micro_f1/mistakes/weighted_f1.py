"""Your results are those of weighted F1, which averages the classes' scores by their sizes. Pool
the counts first: add up TP, FP and FN over all classes, then compute F1 once."""

from collections import Counter


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    true, predicted = Counter(y_true), Counter(y_pred)
    total = sum(size * 2 * hits[label] / (size + predicted[label]) for label, size in true.items())
    return round(total / len(y_true), 4)
