import numpy as np


def iou(box: np.ndarray, others: np.ndarray) -> np.ndarray:
    sides = np.minimum(box[2:], others[:, 2:]) - np.maximum(box[:2], others[:, :2])
    shared = np.maximum(sides, 0).prod(axis=1)
    areas = (box[2:] - box[:2]).prod() + (others[:, 2:] - others[:, :2]).prod(axis=1)
    return shared / (areas - shared)


def nms(boxes: np.ndarray, scores: np.ndarray, threshold: float) -> list[int]:
    kept = []
    for i in np.argsort(-scores, kind="stable").tolist():
        if not (iou(boxes[i], boxes[kept]) > threshold).any():
            kept.append(i)
    return kept
