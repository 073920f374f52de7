import math

import numpy as np


def hmm_forward(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> float:
    belief, total = start, 0.0
    for symbol in observations:
        joint = belief * emission[:, symbol]
        evidence = joint.sum()
        if evidence == 0:
            return -math.inf
        total += math.log(evidence)
        belief = joint / evidence @ transition
    return total
