import math

import numpy as np


def ctc_loss(logits: np.ndarray, target: list[int]) -> float:
    """Keeps each prefix of the target twice: ending in a blank, and ending in its last label."""
    blank, label, loss = [1.0] + [0.0] * len(target), [0.0] * (len(target) + 1), 0.0
    for row in np.exp(logits):
        p = row / row.sum()
        new = [0.0]
        for i, wanted in enumerate(target):
            direct = label[i] if i and target[i - 1] != wanted else 0
            new.append(p[wanted] * (label[i + 1] + blank[i] + direct))
        blank = p[0] * np.add(blank, label)
        total = blank.sum() + sum(new)
        blank, label, loss = blank / total, np.divide(new, total), loss - math.log(total)
    end = blank[-1] + label[-1]
    return loss - math.log(end) if end else math.inf
