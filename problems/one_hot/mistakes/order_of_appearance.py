"""Your columns are in order of first appearance, so shuffling train would change the encoding.
Sort the distinct categories."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    categories = list(dict.fromkeys(train))
    return [[int(value == category) for category in categories] for value in values]
