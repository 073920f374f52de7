from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    weights: np.ndarray,
    bias: np.ndarray,
    dweights: np.ndarray,
    dbias: np.ndarray,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
    weight_decay: float,
) -> dict[str, np.ndarray]:
    optimiser = solution.AdamW([weights, bias], lr, beta1, beta2, eps, weight_decay)
    seen = {"weights": [], "bias": []}
    for dw, db in zip(dweights, dbias):
        optimiser.step([dw.copy(), db.copy()])
        seen["weights"].append(weights.copy())
        seen["bias"].append(bias.copy())
    return {name: np.array(values) for name, values in seen.items()}
