from collections import defaultdict
from math import log2


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    tied = defaultdict(list)
    for grade, score in zip(relevance, scores):
        tied[score].append(grade)
    shared_gain = {score: sum(grades) / len(grades) for score, grades in tied.items()}
    gains = [shared_gain[score] for score in sorted(scores, reverse=True)]
    ideal = dcg(sorted(relevance, reverse=True)[:k])
    return round(dcg(gains[:k]) / ideal, 4) if ideal else 0.0


def dcg(gains: list[float]) -> float:
    return sum(gain / log2(place + 1) for place, gain in enumerate(gains, 1))
