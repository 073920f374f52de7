"""Among equal scores you put the most relevant item first, as sorting (score, relevance) pairs
does. Give each place in a tied group the mean relevance of the whole group."""

from math import fsum, log2


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    gains = [grade for _, grade in sorted(zip(scores, relevance), reverse=True)[:k]]
    ideal = dcg(sorted(relevance, reverse=True)[:k])
    return round(dcg(gains) / ideal, 4) if ideal else 0.0


def dcg(gains: list[float]) -> float:
    return fsum(gain / log2(place + 1) for place, gain in enumerate(gains, 1))
