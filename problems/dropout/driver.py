from typing import Any

import numpy as np


def run(solution: Any, x: np.ndarray, p: float, training: bool, calls: int) -> dict:
    outputs = [np.copy(solution.dropout(x, p, training)) for _ in range(calls)]
    return {"outputs": np.array(outputs), "x_afterwards": x}
