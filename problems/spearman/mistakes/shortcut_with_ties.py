"""You use the shortcut 1 - 6 sum(d^2) / (n (n^2 - 1)), which holds only without ties. Your ranks
are right: compute their Pearson correlation."""


def spearman(x: list[float], y: list[float]) -> float:
    def ranks(values: list[float]) -> list[float]:
        ordered = sorted(values)
        return [ordered.index(value) + (ordered.count(value) + 1) / 2 for value in values]

    squares = sum((a - b) ** 2 for a, b in zip(ranks(x), ranks(y)))
    return round(1 - 6 * squares / (len(x) ** 3 - len(x)), 4)
