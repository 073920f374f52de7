from math import log

EPSILON = 2**-52


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    total = 0.0
    for truth, probability in zip(y_true, y_prob):
        given_to_truth = probability if truth == 1 else 1 - probability
        # Clipping from above would change the logarithm by only 2e-16.
        total -= log(max(given_to_truth, EPSILON))
    return round(total / len(y_true), 4)
