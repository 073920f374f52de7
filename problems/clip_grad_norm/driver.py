from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    dweights: np.ndarray,
    dbias: np.ndarray,
    dkernel: np.ndarray,
    max_norm: float,
) -> dict:
    norm = solution.clip_grad_norm([dweights, dbias, dkernel], max_norm)
    return {"norm": norm, "dweights": dweights, "dbias": dbias, "dkernel": dkernel}
