import math


def softmax(logits: list[list[float]]) -> list[list[float]]:
    probabilities = []
    for row in logits:
        # The shift cancels in the division, and leaves no exponent above zero.
        peak = max(row)
        weights = [math.exp(logit - peak) for logit in row]
        total = sum(weights)
        probabilities.append([round(weight / total, 4) for weight in weights])
    return probabilities
