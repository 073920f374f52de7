"""Your columns come from values. They must come from train, so that every batch is encoded the
same way."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    categories = sorted(set(values))
    return [[int(value == category) for category in categories] for value in values]
