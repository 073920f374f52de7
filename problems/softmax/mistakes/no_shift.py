"""You exponentiate the raw logits, which overflows above 709 and gives 0.0 below -745. Subtract
each row's maximum from the row first: the probabilities stay the same."""

import math


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = [[math.exp(logit) for logit in row] for row in logits]
    return [[round(weight / sum(row), 4) for weight in row] for row in weights]
