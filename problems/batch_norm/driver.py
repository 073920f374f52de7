from typing import Any

import numpy as np


def run(
    solution: Any,
    gamma: np.ndarray,
    beta: np.ndarray,
    momentum: float,
    eps: float,
    batches: np.ndarray,
    held_out: np.ndarray,
) -> dict:
    layer = solution.BatchNorm(gamma, beta, momentum, eps)
    trained, evaluated = [], []
    for x in batches:
        trained.append(np.copy(layer.forward(x, True)))
        evaluated.append(np.copy(layer.forward(held_out.copy(), False)))
    return {
        "training": np.array(trained),
        "running_mean": layer.running_mean,
        "running_var": layer.running_var,
        "evaluation": np.array(evaluated),
    }
