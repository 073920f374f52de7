import numpy as np


def dpo_loss(
    chosen: np.ndarray,
    rejected: np.ndarray,
    ref_chosen: np.ndarray,
    ref_rejected: np.ndarray,
    beta: float = 0.1,
) -> float:
    margins = beta * ((chosen - ref_chosen) - (rejected - ref_rejected))
    # This is -log(sigmoid(margins)), in a form that cannot overflow.
    losses = np.logaddexp(0, -margins)
    return float(losses.mean())
