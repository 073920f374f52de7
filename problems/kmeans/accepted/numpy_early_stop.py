import numpy as np


def kmeans(
    points: list[list[float]], centres: list[list[float]], rounds: int
) -> tuple[list[list[float]], list[int]]:
    table, current = np.array(points), np.array(centres)

    def nearest() -> np.ndarray:
        return ((current**2).sum(axis=1) - 2 * table @ current.T).argmin(axis=1)

    for _ in range(rounds):
        membership = np.eye(len(current))[nearest()]
        sizes = membership.sum(axis=0)[:, None]
        moved = np.where(sizes > 0, membership.T @ table / (sizes + 1e-8), current)
        if np.allclose(moved, current):
            break
        current = moved
    return current.tolist(), nearest().tolist()
