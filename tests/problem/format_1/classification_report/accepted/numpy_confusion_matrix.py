import numpy as np


def row(scores: np.ndarray, support: int) -> dict[str, float | int]:
    precision, recall, f1 = (round(score, 4) for score in scores)
    return {"precision": precision, "recall": recall, "f1-score": f1, "support": support}


def classification_report(
    y_true: list[str], y_pred: list[str]
) -> dict[str, dict[str, float | int] | float]:
    classes = np.union1d(y_true, y_pred)
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    np.add.at(matrix, (np.searchsorted(classes, y_true), np.searchsorted(classes, y_pred)), 1)
    support = matrix.sum(axis=1)
    precision = matrix.diagonal() / np.maximum(matrix.sum(axis=0), 1)
    recall = matrix.diagonal() / np.maximum(support, 1)
    f1 = 2 * precision * recall / (precision + recall + 1e-15)
    table = np.column_stack([precision, recall, f1])
    return {
        "accuracy": np.round(matrix.trace() / matrix.sum(), 4),
        "macro avg": row(table.mean(axis=0), support.sum()),
        "weighted avg": row(np.average(table, axis=0, weights=support), support.sum()),
        **dict(zip(classes, map(row, table, support))),
    }
