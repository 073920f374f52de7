from collections import Counter
from math import log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    n = len(labels_true)
    groups, clusters = Counter(labels_true), Counter(labels_pred)
    if len(groups) == len(clusters) == 1:
        return 1.0
    information = sum(
        count / n * log(count * n / (groups[group] * clusters[cluster]) + 1e-8)
        for (group, cluster), count in Counter(zip(labels_true, labels_pred)).items()
    )
    sizes = [*groups.values(), *clusters.values()]
    entropies = -sum(size / n * log(size / n + 1e-8) for size in sizes)
    return round(information / (entropies / 2), 4)
