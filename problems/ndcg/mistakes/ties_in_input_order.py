"""You rank items with equal scores in their input order. Give each place in a tied group the mean
relevance of the whole group, and only then cut at k."""

from math import fsum, log2


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    gains = [grade for grade, _ in sorted(zip(relevance, scores), key=lambda pair: -pair[1])[:k]]
    ideal = dcg(sorted(relevance, reverse=True)[:k])
    return round(dcg(gains) / ideal, 4) if ideal else 0.0


def dcg(gains: list[float]) -> float:
    return fsum(gain / log2(place + 1) for place, gain in enumerate(gains, 1))
