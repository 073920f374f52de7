from typing import Any

import numpy as np


def run(
    solution: Any,
    weights: np.ndarray,
    x: np.ndarray,
    analytic: np.ndarray,
    h: float,
) -> dict:
    def f(point: np.ndarray) -> float:
        return np.sum(weights * point**3) + np.sum(point) ** 2

    numeric, error = solution.gradient_check(f, x, analytic, h)
    return {"numeric": numeric, "error": float(error), "x_afterwards": x}
