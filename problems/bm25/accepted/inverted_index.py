import math
from collections import Counter


def bm25(
    query: list[str], documents: list[list[str]], k1: float = 1.5, b: float = 0.75
) -> list[float]:
    index = {}
    for i, words in enumerate(documents):
        for word in words:
            index.setdefault(word, Counter())[i] += 1
    n, total = len(documents), sum(map(len, documents))
    scores = [0.0] * n
    for word, times in Counter(query).items():
        for i, f in index.get(word, {}).items():
            adjusted = f / (1 + b * (len(documents[i]) * n / total - 1))
            idf = math.log(n + 1) - math.log(len(index[word]) + 0.5)
            scores[i] += times * idf * (k1 + 1) * adjusted / (k1 + adjusted)
    return scores
