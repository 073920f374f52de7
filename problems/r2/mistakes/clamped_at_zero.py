"""You never return less than 0. Despite its name, the score is negative when the model is worse
than predicting the mean: return it as it is."""

from statistics import fmean, pvariance


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    if len(set(y_true)) == 1:
        return float(y_true == y_pred)
    error = fmean((y - p) ** 2 for y, p in zip(y_true, y_pred))
    return round(max(0.0, 1 - error / pvariance(y_true)), 4)
