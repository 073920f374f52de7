import numpy as np


def stratified_split(
    labels: np.ndarray, test_size: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    # Line the samples up by class, in random order within each, and take evenly spaced ones.
    n = len(labels)
    line = np.lexsort((rng.random(n), labels))
    taken = (np.arange(test_size) * n + rng.integers(n)) // test_size
    return np.delete(line, taken), line[taken]
