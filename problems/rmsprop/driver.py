from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    weights: np.ndarray,
    bias: np.ndarray,
    dweights: np.ndarray,
    dbias: np.ndarray,
    lr: float,
    alpha: float,
    eps: float,
) -> dict[str, np.ndarray]:
    optimiser = solution.RMSprop([weights, bias], lr, alpha, eps)
    seen = {"weights": [], "bias": []}
    for dw, db in zip(dweights, dbias):
        optimiser.step([dw.copy(), db.copy()])
        seen["weights"].append(weights.copy())
        seen["bias"].append(bias.copy())
    return {name: np.array(values) for name, values in seen.items()}
