def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    result = [[] for _ in test]
    for column in zip(*train):
        mean = sum(column) / len(column)
        variance = sum(value * value for value in column) / len(column) - mean * mean
        scale = (variance + 1e-8) ** 0.5 if variance > 1e-6 else 1.0
        for scaled, row in zip(result, test):
            scaled.append(round((row[len(scaled)] - mean) / scale, 4))
    return result
