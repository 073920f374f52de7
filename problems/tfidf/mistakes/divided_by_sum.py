"""Your rows add up to 1. It is their squares that should: divide by the square root of the sum of
squares."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log((1 + len(counts)) / (1 + frequency)) + 1 for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        length = sum(weights)
        result.append([round(weight / length, 4) if length else 0.0 for weight in weights])
    return result
