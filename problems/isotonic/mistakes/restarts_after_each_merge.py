"""Small inputs finish, but the time grows too fast. Do not rescan from the start, or add up a
whole block again, after each merge: keep a stack of blocks with their totals, and compare with its
top only."""


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    blocks = [(value, weight, 1) for value, weight in zip(values, weights)]
    index = 1
    while index < len(blocks):
        if blocks[index - 1][0] > blocks[index][0]:
            left, right = blocks[index - 1], blocks.pop(index)
            weight = left[1] + right[1]
            mean = (left[0] * left[1] + right[0] * right[1]) / weight
            blocks[index - 1] = (mean, weight, left[2] + right[2])
            index = 0
        index += 1
    return [mean for mean, _, length in blocks for _ in range(length)]
