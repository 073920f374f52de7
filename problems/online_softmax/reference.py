import numpy as np


def online_softmax(
    peak: np.ndarray, total: np.ndarray, output: np.ndarray, scores: np.ndarray, values: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The new (peak, total, output), after one more block of keys."""
    new_peak = np.maximum(peak, scores.max(axis=1))
    # A row with only masked keys would otherwise meet -inf - -inf and 0 / 0.
    is_empty = np.isneginf(new_peak)
    shift = np.where(is_empty, 0, new_peak)
    old = total * np.exp(peak - shift)
    weights = np.exp(scores - shift[:, None])
    new_total = old + weights.sum(axis=1)
    weighted = old[:, None] * output + weights @ values
    return new_peak, new_total, weighted / np.where(is_empty, 1, new_total)[:, None]
