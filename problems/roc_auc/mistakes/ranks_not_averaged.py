"""Your ranks come straight from a sort, so equal scores get different ranks. Give all samples with
the same score the mean of their ranks, which counts each tied pair as half."""


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    order = sorted(range(len(y_true)), key=y_score.__getitem__)
    rank_sum = sum(rank for rank, index in enumerate(order, 1) if y_true[index])
    positives, negatives = y_true.count(1), y_true.count(0)
    return round((rank_sum - positives * (positives + 1) / 2) / (positives * negatives), 4)
