"""Your ideal DCG runs over all the items, so even a perfect ranking can score below 1. Cut the
ideal ranking at k too."""

from math import fsum, log2


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    tied = {}
    for grade, score in zip(relevance, scores):
        tied.setdefault(score, []).append(grade)
    gains = [sum(tied[score]) / len(tied[score]) for score in sorted(scores, reverse=True)[:k]]
    ideal = dcg(sorted(relevance, reverse=True))
    return round(dcg(gains) / ideal, 4) if ideal else 0.0


def dcg(gains: list[float]) -> float:
    return fsum(gain / log2(place + 1) for place, gain in enumerate(gains, 1))
