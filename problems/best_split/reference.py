import numpy as np


def best_split(x: np.ndarray, labels: np.ndarray) -> tuple[int, float, float] | None:
    best = None
    for feature, column in enumerate(x.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            left = column <= threshold
            share = left.mean()
            after = share * gini(labels[left]) + (1 - share) * gini(labels[~left])
            gain = gini(labels) - after
            if best is None or gain > best[2] + 1e-9:
                best = feature, float(threshold), float(gain)
    return best


def gini(labels: np.ndarray) -> float:
    shares = np.bincount(labels) / len(labels)
    return 1 - shares @ shares
