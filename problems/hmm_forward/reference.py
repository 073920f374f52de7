import numpy as np


def hmm_forward(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> float:
    with np.errstate(divide="ignore"):
        log_start, log_move, log_emit = np.log(start), np.log(transition), np.log(emission)
    alpha = log_start + log_emit[:, observations[0]]
    for symbol in observations[1:]:
        alpha = np.logaddexp.reduce(alpha[:, None] + log_move, axis=0) + log_emit[:, symbol]
    return float(np.logaddexp.reduce(alpha))
