import numpy as np


def segment_mean(values: np.ndarray, segments: np.ndarray, k: int) -> np.ndarray:
    totals = np.zeros((k, values.shape[1]))
    # Unlike +=, this adds once for each time that an index appears.
    np.add.at(totals, segments, values)
    counts = np.bincount(segments, minlength=k)
    return totals / np.maximum(counts, 1)[:, None]
