"""You add a column for a category that is only in values. A trained model has no place for it:
take the columns from train alone, and leave that row all zeros."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    categories = sorted(set(train + values))
    return [[int(value == category) for category in categories] for value in values]
