from typing import Any

import numpy as np


def run(
    solution: Any,
    shape: list[int],
    scheme: str,
    distribution: str,
) -> list:
    arguments = tuple(shape), scheme, distribution
    return [np.copy(solution.weight_init(*arguments)) for _ in range(2)]
