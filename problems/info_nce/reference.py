import numpy as np


def info_nce(
    queries: np.ndarray, keys: np.ndarray, temperature: float, symmetric: bool = False
) -> float:
    logits = unit(queries) @ unit(keys).T / temperature
    if symmetric:
        return (diagonal_loss(logits) + diagonal_loss(logits.T)) / 2
    return diagonal_loss(logits)


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def diagonal_loss(logits: np.ndarray) -> float:
    """Cross-entropy, where the right class of row i is i."""
    log_totals = np.logaddexp.reduce(logits, axis=1)
    return float(np.mean(log_totals - np.diag(logits)))
