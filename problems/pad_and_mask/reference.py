import numpy as np


def pad_and_mask(
    sequences: list[list[int]], max_length: int, pad_id: int = 0, side: str = "right"
) -> tuple[np.ndarray, np.ndarray]:
    kept = [sequence[:max_length] for sequence in sequences]
    lengths = np.array([len(sequence) for sequence in kept])
    mask = np.arange(lengths.max()) < lengths[:, None]
    if side == "left":
        mask = mask[:, ::-1]
    ids = np.full(mask.shape, pad_id)
    # A boolean index visits its true cells row by row.
    ids[mask] = [token for sequence in kept for token in sequence]
    return ids, mask
