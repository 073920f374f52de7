from copy import deepcopy
from typing import Any

import numpy as np


def run(
    solution: Any,
    table: np.ndarray,
    ids: np.ndarray,
    upstream: np.ndarray,
    padding_id: int | None,
) -> dict:
    layer = solution.Embedding(table, padding_id)
    # An earlier batch, which must leave no trace.
    layer.forward(ids[:1].copy())
    layer.backward(upstream[:1] + 1)

    output = deepcopy(layer.forward(ids))
    layer.backward(upstream)
    return {"output": output, "dtable": layer.dtable}
