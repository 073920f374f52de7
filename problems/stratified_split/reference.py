import numpy as np


def stratified_split(
    labels: np.ndarray, test_size: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indexes to train on, and those to test on."""
    classes, counts = np.unique(labels, return_counts=True)
    quotas, remainders = np.divmod(counts * test_size, len(labels))
    # The places left by rounding down go to the classes that lost most.
    quotas[np.argsort(-remainders, kind="stable")[: test_size - quotas.sum()]] += 1
    is_test = np.zeros(len(labels), dtype=bool)
    for label, quota in zip(classes, quotas):
        members = np.flatnonzero(labels == label)
        is_test[rng.permutation(members)[:quota]] = True
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)
