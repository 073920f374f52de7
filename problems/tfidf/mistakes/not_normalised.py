"""You stop at count times idf, so long documents get larger weights. Divide each row by its
Euclidean length."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log((1 + len(counts)) / (1 + frequency)) + 1 for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        result.append([round(weight, 4) for weight in weights])
    return result
