"""After pooling two blocks you move on, but the pooled mean may now be below the block before it.
Keep merging backwards until the order holds."""


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    blocks = []
    for mean, weight in zip(values, weights):
        length = 1
        if blocks and blocks[-1][0] > mean:
            earlier_mean, earlier_weight, earlier_length = blocks.pop()
            mean = (earlier_mean * earlier_weight + mean * weight) / (earlier_weight + weight)
            weight += earlier_weight
            length += earlier_length
        blocks.append((mean, weight, length))
    return [mean for mean, _, length in blocks for _ in range(length)]
