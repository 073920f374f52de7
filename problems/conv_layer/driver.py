from copy import deepcopy
from typing import Any

import numpy as np


def run(
    solution: Any,
    weights: np.ndarray,
    bias: np.ndarray,
    stride: int,
    padding: int,
    x: np.ndarray,
    upstream: np.ndarray,
) -> dict:
    layer = solution.Conv2d(weights, bias, stride, padding)
    # An earlier batch, which must leave no trace.
    layer.forward(x[:1] + 1)
    layer.backward(upstream[:1] + 1)

    output = deepcopy(layer.forward(x))
    dx = layer.backward(upstream)
    return {
        "output": output,
        "dx": dx,
        "dweights": layer.dweights,
        "dbias": layer.dbias,
    }
