"""A pooled block keeps the weight of just one of its parts in your code. Its weight is the sum of
both."""


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    blocks = []
    for mean, weight in zip(values, weights):
        length = 1
        while blocks and blocks[-1][0] > mean:
            earlier_mean, earlier_weight, earlier_length = blocks.pop()
            mean = (earlier_mean * earlier_weight + mean * weight) / (earlier_weight + weight)
            length += earlier_length
        blocks.append((mean, weight, length))
    return [mean for mean, _, length in blocks for _ in range(length)]
