"""A document with no terms has length 0, and you divide by it. Leave such a row as 0.0
throughout."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log((1 + len(counts)) / (1 + frequency)) + 1 for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        length = math.hypot(*weights)
        result.append([round(weight / length, 4) for weight in weights])
    return result
