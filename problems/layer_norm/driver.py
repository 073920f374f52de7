from copy import deepcopy
from typing import Any

import numpy as np


def run(
    solution: Any,
    gamma: np.ndarray,
    beta: np.ndarray,
    eps: float,
    x: np.ndarray,
    upstream: np.ndarray,
) -> dict:
    layer = solution.LayerNorm(gamma, beta, eps)
    # An earlier batch, which must leave no trace.
    layer.forward(-x[:1])
    layer.backward(upstream[:1] + 1)

    output = deepcopy(layer.forward(x))
    dx = layer.backward(upstream)
    return {
        "output": output,
        "dx": dx,
        "dgamma": layer.dgamma,
        "dbeta": layer.dbeta,
    }
