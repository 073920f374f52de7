"""All your rows are the same list: [[0] * k] * m repeats one object m times. Build a new row for
each value."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    columns = {category: index for index, category in enumerate(sorted(set(train)))}
    rows = [[0] * len(columns)] * len(values)
    for row, value in zip(rows, values):
        if value in columns:
            row[columns[value]] = 1
    return rows
