import math

import numpy as np


def dpo_loss(
    chosen: np.ndarray,
    rejected: np.ndarray,
    ref_chosen: np.ndarray,
    ref_rejected: np.ndarray,
    beta: float = 0.1,
) -> float:
    total = 0.0
    for policy_gap, reference_gap in zip(chosen - rejected, ref_chosen - ref_rejected):
        z = beta * policy_gap - beta * reference_gap
        total += max(-z, 0) + math.log(1 + math.exp(-abs(z)))
    return total / len(chosen)
