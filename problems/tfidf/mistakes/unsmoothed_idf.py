"""Your idf is ln(n / df) + 1, with no smoothing. Add 1 to both n and df inside the logarithm."""

import math


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    frequencies = [sum(count > 0 for count in column) for column in zip(*counts)]
    idf = [math.log(len(counts) / max(frequency, 1)) + 1 for frequency in frequencies]
    result = []
    for row in counts:
        weights = [row[term] * idf[term] for term in range(len(row))]
        length = math.hypot(*weights)
        result.append([round(weight / length, 4) if length else 0.0 for weight in weights])
    return result
