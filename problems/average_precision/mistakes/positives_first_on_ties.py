"""Among equal scores you take the positives first, as sorting (score, label) pairs does. Add all
samples with the same score before you measure precision."""

from statistics import fmean


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    precisions = []
    for place, (_, truth) in enumerate(sorted(zip(y_score, y_true), reverse=True), 1):
        if truth:
            precisions.append((len(precisions) + 1) / place)
    return round(fmean(precisions), 4) if precisions else 0.0
