import numpy as np

NOISE = -1


def dbscan(points: np.ndarray, eps: float, min_samples: int) -> np.ndarray:
    are_near = np.linalg.norm(points[:, None] - points, axis=2) <= eps
    is_core = are_near.sum(axis=1) >= min_samples
    labels = np.full(len(points), NOISE)
    cluster = 0
    for start in np.flatnonzero(is_core):
        if labels[start] == NOISE:
            waiting = [start]
            while waiting:
                reached = are_near[waiting.pop()] & (labels == NOISE)
                labels[reached] = cluster
                # A border point joins the cluster, but does not extend it.
                waiting.extend(np.flatnonzero(reached & is_core))
            cluster += 1
    return labels
