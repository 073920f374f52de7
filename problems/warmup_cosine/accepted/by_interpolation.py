import numpy as np


def warmup_cosine(
    step: int, warmup_steps: int, total_steps: int, max_lr: float, min_lr: float = 0.0
) -> float:
    if step < warmup_steps:
        return np.interp(step, [0, warmup_steps], [0, max_lr])
    angle = np.interp(step, [warmup_steps, total_steps], [0, np.pi])
    return np.interp(np.cos(angle), [-1, 1], [min_lr, max_lr])
