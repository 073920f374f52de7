"""You join the points of the curve with straight lines. Use steps: multiply each gain in recall by
the precision at that threshold alone, not by the mean of two precisions."""

from collections import Counter


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    positives_at = Counter(score for truth, score in zip(y_true, y_score) if truth)
    flagged, found, area, before = 0, 0, 0.0, 1.0
    for score, count in sorted(Counter(y_score).items(), reverse=True):
        flagged += count
        found += positives_at[score]
        area += positives_at[score] * (before + found / flagged) / 2
        before = found / flagged
    return round(area / found, 4) if found else 0.0
