def classification_report(
    y_true: list[str], y_pred: list[str]
) -> dict[str, dict[str, float | int] | float]:
    """Return an entry for each class, and "accuracy", "macro avg" and "weighted avg"."""
    raise NotImplementedError
