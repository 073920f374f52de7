"""Your idf lacks the + 1 after the logarithm, so a term that is in every document vanishes. Add
it."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log((1 + len(counts)) / (1 + frequency)) for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        length = math.hypot(*weights)
        result.append([round(weight / length, 4) if length else 0.0 for weight in weights])
    return result
