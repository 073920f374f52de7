"""You pool with a plain mean. Use the weighted mean: the sum of weight times value, divided by the
sum of the weights."""


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    blocks = []
    for mean in values:
        weight = length = 1
        while blocks and blocks[-1][0] > mean:
            earlier_mean, earlier_weight, earlier_length = blocks.pop()
            mean = (earlier_mean * earlier_weight + mean * weight) / (earlier_weight + weight)
            weight += earlier_weight
            length += earlier_length
        blocks.append((mean, weight, length))
    return [mean for mean, _, length in blocks for _ in range(length)]
