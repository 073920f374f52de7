import numpy as np


class DecisionTree:
    def __init__(self, max_depth: int) -> None:
        self.max_depth = max_depth

    def fit(self, x: np.ndarray, labels: np.ndarray) -> None:
        """Grow the tree from these rows."""
        self.root = grow(x, labels, self.max_depth)

    def predict(self, x: np.ndarray) -> np.ndarray:
        """Return the label of the leaf that each row reaches."""
        return np.array([descend(self.root, row) for row in x])


def grow(x: np.ndarray, labels: np.ndarray, levels: int) -> tuple | int:
    """A leaf is its label, and any other node is (feature, threshold, left, right)."""
    split = choose_split(x, labels) if levels and len(set(labels)) > 1 else None
    if split is None:
        return int(np.bincount(labels).argmax())
    feature, threshold = split
    left = x[:, feature] <= threshold
    return *split, *(grow(x[side], labels[side], levels - 1) for side in (left, ~left))


def descend(node: tuple | int, row: np.ndarray) -> int:
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold else right
    return node


def choose_split(x: np.ndarray, labels: np.ndarray) -> tuple[int, float] | None:
    """The largest gain is the least impurity left."""
    best, least = None, np.inf
    for feature, column in enumerate(x.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            left = column <= threshold
            share = left.mean()
            after = share * gini(labels[left]) + (1 - share) * gini(labels[~left])
            if after < least - 1e-9:
                best, least = (feature, threshold), after
    return best


def gini(labels: np.ndarray) -> float:
    shares = np.bincount(labels) / len(labels)
    return 1 - shares @ shares
