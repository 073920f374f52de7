def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    """Return the area under the ROC curve, rounded to four decimals."""
    raise NotImplementedError
