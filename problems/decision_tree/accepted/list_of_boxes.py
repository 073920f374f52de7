from itertools import pairwise

import numpy as np


class DecisionTree:
    def __init__(self, max_depth: int) -> None:
        self.max_depth = max_depth

    def fit(self, x: np.ndarray, labels: np.ndarray) -> None:
        # Each leaf is a box, and no tree is kept.
        self.boxes, hot = [], np.eye(10)[labels]
        waiting = [(np.full(x.shape[1], -np.inf), np.full(x.shape[1], np.inf), 0)]
        while waiting:
            low, high, depth = waiting.pop()
            inside = ((low < x) & (x <= high)).all(axis=1)
            total, found = hot[inside].sum(axis=0), []
            for j, column in enumerate(x.T):
                values = sorted(set(column[inside]))
                for a, b in pairwise(values):
                    left = hot[inside & (column <= a)].sum(axis=0)
                    purity = sum(side @ side / side.sum() for side in (left, total - left))
                    found.append((purity / total.sum(), j, a + (b - a) / 2))
            if depth == self.max_depth or total.max() == total.sum() or not found:
                self.boxes.append((low, high, total.argmax()))
                continue
            _, j, cut = next(each for each in found if each[0] >= max(found)[0] - 1e-9)
            is_cut = np.arange(len(low)) == j
            waiting.append((low, np.where(is_cut, cut, high), depth + 1))
            waiting.append((np.where(is_cut, cut, low), high, depth + 1))

    def predict(self, x: np.ndarray) -> np.ndarray:
        return sum(label * ((low < x) & (x <= high)).all(axis=1) for low, high, label in self.boxes)
