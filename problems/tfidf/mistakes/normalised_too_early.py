"""You divide by the length of the raw counts. Multiply by the idf first, and measure the length of
those weights."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log((1 + len(counts)) / (1 + frequency)) + 1 for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        length = math.hypot(*row)
        result.append([round(weight / length, 4) if length else 0.0 for weight in weights])
    return result
