import numpy as np


def nms(boxes: np.ndarray, scores: np.ndarray, threshold: float) -> list[int]:
    x1, y1, x2, y2 = boxes.T
    width = (np.minimum.outer(x2, x2) - np.maximum.outer(x1, x1)).clip(0)
    height = (np.minimum.outer(y2, y2) - np.maximum.outer(y1, y1)).clip(0)
    area, shared = (x2 - x1) * (y2 - y1), width * height
    overlap = shared / (area + area[:, None] - shared + 1e-8)
    left, kept = sorted(range(len(boxes)), key=lambda i: -scores[i]), []
    while left:
        kept.append(left[0])
        left = [i for i in left[1:] if overlap[left[0], i] <= threshold]
    return kept
