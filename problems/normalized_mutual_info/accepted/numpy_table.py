import numpy as np


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    _, rows = np.unique(labels_true, return_inverse=True)
    _, columns = np.unique(labels_pred, return_inverse=True)
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    if table.size == 1:
        return 1.0
    np.add.at(table, (rows, columns), 1)
    joint = table / len(rows)
    true, predicted = joint.sum(axis=1), joint.sum(axis=0)
    information = np.sum(joint * np.log2(joint / np.outer(true, predicted) + 1e-12))
    entropies = -true @ np.log2(true) - predicted @ np.log2(predicted)
    return np.round(2 * information / entropies, 4)
