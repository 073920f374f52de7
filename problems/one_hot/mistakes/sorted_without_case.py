"""You sort the categories without regard to case. Use plain sorted, which puts capitals first."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    categories = sorted(dict.fromkeys(train), key=str.lower)
    return [[int(value == category) for category in categories] for value in values]
