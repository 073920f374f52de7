import numpy as np


def best_split(x: np.ndarray, labels: np.ndarray) -> tuple[int, float, float] | None:
    n, found = len(x), []
    for feature in range(x.shape[1]):
        order = np.argsort(x[:, feature])
        values, counts = x[order, feature], np.eye(10)[labels[order]].cumsum(axis=0)
        for i in np.flatnonzero(np.diff(values)):
            left, right = counts[i], counts[-1] - counts[i]
            purity = left @ left / (i + 1) + right @ right / (n - i - 1)
            found.append(
                (feature, values[i : i + 2].mean(), purity / n - counts[-1] @ counts[-1] / n**2)
            )
    most = max((gain for _, _, gain in found), default=0)
    return next((split for split in found if split[2] >= most - 1e-9), None)
