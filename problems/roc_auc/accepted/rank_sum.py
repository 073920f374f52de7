from collections import Counter


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    ranks, below = {}, 0
    for score, count in sorted(Counter(y_score).items()):
        ranks[score] = below + (count + 1) / 2
        below += count
    positives = sum(y_true)
    rank_sum = sum(ranks[score] for truth, score in zip(y_true, y_score) if truth)
    wins = rank_sum - positives * (positives + 1) / 2
    return round(wins / positives / (len(y_true) - positives), 4)
