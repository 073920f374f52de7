"""You step through equal scores one sample at a time, so their order in the input matters. Add
all samples with the same score before you measure precision."""

from statistics import fmean


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    precisions = []
    for place, (truth, _) in enumerate(sorted(zip(y_true, y_score), key=lambda pair: -pair[1]), 1):
        if truth:
            precisions.append((len(precisions) + 1) / place)
    return round(fmean(precisions), 4) if precisions else 0.0
