"""You take the plain mean of the precisions at all thresholds. Weight each one by the recall that
it gains, so that a threshold with no new positive adds nothing."""

from collections import Counter
from statistics import fmean


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    positives_at = Counter(score for truth, score in zip(y_true, y_score) if truth)
    flagged, found, precisions = 0, 0, []
    for score, count in sorted(Counter(y_score).items(), reverse=True):
        flagged += count
        found += positives_at[score]
        precisions.append(found / flagged)
    return round(fmean(precisions), 4)
