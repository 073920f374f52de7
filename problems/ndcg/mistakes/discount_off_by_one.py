"""Your discounts start one place too late. The first place is divided by log2(2), which is 1: use
log2(i + 1) if i counts from 1, or log2(i + 2) if it counts from 0."""

from math import fsum, log2


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    tied = {}
    for grade, score in zip(relevance, scores):
        tied.setdefault(score, []).append(grade)
    gains = [sum(tied[score]) / len(tied[score]) for score in sorted(scores, reverse=True)[:k]]
    ideal = dcg(sorted(relevance, reverse=True)[:k])
    return round(dcg(gains) / ideal, 4) if ideal else 0.0


def dcg(gains: list[float]) -> float:
    return fsum(gain / log2(place + 2) for place, gain in enumerate(gains, 1))
