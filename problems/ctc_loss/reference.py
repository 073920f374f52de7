import numpy as np


def ctc_loss(logits: np.ndarray, target: list[int]) -> float:
    log_probs = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
    places = np.zeros(2 * len(target) + 1, dtype=int)
    places[1::2] = target
    # Two places back from a blank is a blank too, so this finds only labels that differ.
    skips = np.flatnonzero(places[2:] != places[:-2])

    alpha = np.full(len(places), -np.inf)
    alpha[:2] = log_probs[0, places[:2]]
    for frame in log_probs[1:]:
        arriving = alpha.copy()
        arriving[1:] = np.logaddexp(alpha[1:], alpha[:-1])
        arriving[skips + 2] = np.logaddexp(arriving[skips + 2], alpha[skips])
        alpha = arriving + frame[places]
    return float(-np.logaddexp.reduce(alpha[-2:]))
