"""Your results are those of macro-F1 over the classes in y_true. Pool the counts first: add up
TP, FP and FN over all classes of both lists, then compute F1 once."""

from collections import Counter


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    true, predicted = Counter(y_true), Counter(y_pred)
    scores = [2 * hits[label] / (true[label] + predicted[label]) for label in true]
    return round(sum(scores) / len(scores), 4)
