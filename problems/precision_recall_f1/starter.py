def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    """Return (precision, recall, F1) for class 1, each rounded to four decimals."""
    raise NotImplementedError
