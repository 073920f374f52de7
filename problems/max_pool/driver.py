from copy import deepcopy
from typing import Any

import numpy as np


def run(
    solution: Any,
    size: int,
    stride: int,
    x: np.ndarray,
    upstream: np.ndarray,
) -> dict:
    layer = solution.MaxPool(size, stride)
    # An earlier batch, which must leave no trace.
    layer.forward(-x[:1])
    layer.backward(upstream[:1] + 1)

    output = deepcopy(layer.forward(x))
    return {"output": output, "dx": layer.backward(upstream)}
