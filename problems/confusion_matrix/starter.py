def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    """Return the counts, with a row for each true class and a column for each predicted one."""
    raise NotImplementedError
