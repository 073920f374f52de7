import numpy as np

generator = np.random.default_rng()


def dropout(x: np.ndarray, p: float, training: bool) -> np.ndarray:
    if not training or p == 0:
        return x.copy()
    scale = 1 / (1 - p) if p < 1 else 0
    return np.where(generator.binomial(1, p, x.shape), 0, scale * x)
