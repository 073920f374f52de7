from typing import Any

import numpy as np


def run(
    solution: Any,
    x: np.ndarray,
    p: float,
    training: bool,
    calls: int,
) -> dict:
    outputs = []
    for _ in range(calls):
        outputs.append(np.copy(solution.dropout(x, p, training)))
    return {"outputs": np.array(outputs), "x_afterwards": x}
