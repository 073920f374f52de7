def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    rows = [[*row, 1.0, target] for row, target in zip(features, targets)]
    size = len(features[0]) + 1
    system = [[sum(row[i] * row[j] for row in rows) for j in range(size + 1)] for i in range(size)]
    for i in range(size - 1):
        system[i][i] += alpha
    for i in range(size):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[value - row[i] * step for value, step in zip(row, pivot)] for row in system]
        system[i] = pivot
    *weights, intercept = (row[-1] for row in system)
    return weights, intercept
