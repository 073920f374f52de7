from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    x: np.ndarray,
    quartic: np.ndarray,
    quadratic: np.ndarray,
    stretch: np.ndarray,
    start: float,
    shrink: float,
    c: float,
    tries: int,
) -> float:
    def f(point: np.ndarray) -> float:
        squares = np.square(point)
        return float(quartic @ squares**2 + quadratic @ squares)

    gradient = 4 * quartic * x**3 + 2 * quadratic * x
    direction = -stretch * gradient
    return solution.line_search(f, x, gradient, direction, start, shrink, c, tries)
