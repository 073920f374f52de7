def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    """Return micro-F1 over all the samples' label sets, rounded to four decimals."""
    raise NotImplementedError
