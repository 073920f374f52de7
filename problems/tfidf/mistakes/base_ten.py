"""You take the logarithm to base 10. Use the natural one, math.log: because of the + 1, the base
does not cancel."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log10((1 + len(counts)) / (1 + frequency)) + 1 for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        length = math.hypot(*weights)
        result.append([round(weight / length, 4) if length else 0.0 for weight in weights])
    return result
