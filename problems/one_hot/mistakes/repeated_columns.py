"""You make a column for every training sample. Remove the repeats first: one column for each
distinct category."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    categories = sorted(train)
    return [[int(value == category) for category in categories] for value in values]
