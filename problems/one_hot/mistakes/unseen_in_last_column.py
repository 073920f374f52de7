"""An unseen value gets a 1 in your last column. An index of -1 does not mean 'nowhere' in Python:
skip the assignment instead."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    columns = {category: index for index, category in enumerate(sorted(set(train)))}
    rows = [[0] * len(columns) for _ in values]
    for row, value in zip(rows, values):
        row[columns.get(value, -1)] = 1
    return rows
