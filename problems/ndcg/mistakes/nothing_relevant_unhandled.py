"""You divide by the ideal DCG, which is zero when no item is relevant. Return 0.0 in that case."""

from math import fsum, log2


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    tied = {}
    for grade, score in zip(relevance, scores):
        tied.setdefault(score, []).append(grade)
    gains = [sum(tied[score]) / len(tied[score]) for score in sorted(scores, reverse=True)[:k]]
    return round(dcg(gains) / dcg(sorted(relevance, reverse=True)[:k]), 4)


def dcg(gains: list[float]) -> float:
    return fsum(gain / log2(place + 1) for place, gain in enumerate(gains, 1))
