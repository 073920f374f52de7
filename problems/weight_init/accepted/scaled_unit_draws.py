import numpy as np

generator = np.random.default_rng()


def weight_init(shape: tuple, scheme: str, distribution: str) -> np.ndarray:
    count = np.prod(shape)
    fan = count / shape[0] + (count / shape[1] if scheme == "xavier" else 0)
    if distribution == "uniform":
        return (2 * generator.random(shape) - 1) * np.sqrt(6 / fan)
    return generator.standard_normal(shape) * np.sqrt(2 / fan)
