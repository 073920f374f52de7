"""You look up a value that train never had. Check that it is a known category first, and leave its
row all zeros if not."""


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    columns = {category: index for index, category in enumerate(sorted(set(train)))}
    rows = [[0] * len(columns) for _ in values]
    for row, value in zip(rows, values):
        row[columns[value]] = 1
    return rows
