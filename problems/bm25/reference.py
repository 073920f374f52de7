import numpy as np


def bm25(
    query: list[str], documents: list[list[str]], k1: float = 1.5, b: float = 0.75
) -> list[float]:
    lengths = np.array([len(words) for words in documents])
    damping = k1 * (1 - b + b * lengths / lengths.mean())
    scores = np.zeros(len(documents))
    for word in query:
        counts = np.array([words.count(word) for words in documents])
        holders = np.count_nonzero(counts)
        idf = np.log(1 + (len(documents) - holders + 0.5) / (holders + 0.5))
        scores += idf * counts * (k1 + 1) / (counts + damping)
    return scores.tolist()
