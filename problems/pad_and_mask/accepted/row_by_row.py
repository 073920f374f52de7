import numpy as np


def pad_and_mask(sequences: list, max_length: int, pad_id: int = 0, side: str = "right") -> tuple:
    width = min(max_length, max(map(len, sequences)))
    ids = np.zeros((len(sequences), width), np.int32) + pad_id
    mask = np.zeros(ids.shape, bool)
    for row, sequence in enumerate(sequences):
        count = min(len(sequence), width)
        start = width - count if side == "left" else 0
        ids[row, start : start + count] = sequence[:count]
        mask[row, start : start + count] = True
    return ids, mask
