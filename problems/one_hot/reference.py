def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    categories = sorted(set(train))
    return [[int(value == category) for category in categories] for value in values]
