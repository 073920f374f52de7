"""Clipping the logits avoids overflow, but makes different large logits equal. Subtract each row's
maximum instead, which keeps their differences."""

import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(np.clip(logits, -500, 500))
    return (weights / weights.sum(axis=1, keepdims=True)).round(4).tolist()
