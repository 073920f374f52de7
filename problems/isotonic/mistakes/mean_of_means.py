"""You pool two blocks by taking the midpoint of their means. The heavier block must count for
more: weight each mean by its block's total weight."""


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    blocks = []
    for mean, weight in zip(values, weights):
        length = 1
        while blocks and blocks[-1][0] > mean:
            earlier_mean, earlier_weight, earlier_length = blocks.pop()
            mean = (earlier_mean + mean) / 2
            weight += earlier_weight
            length += earlier_length
        blocks.append((mean, weight, length))
    return [mean for mean, _, length in blocks for _ in range(length)]
