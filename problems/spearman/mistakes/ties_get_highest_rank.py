"""You give equal values the last of the places that they fill, as a dictionary does when later
entries overwrite earlier ones. Give them the average of the first and the last."""

import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    def ranks(values: list[float]) -> list[int]:
        rank = {value: place for place, value in enumerate(sorted(values), start=1)}
        return [rank[value] for value in values]

    return round(np.corrcoef(ranks(x), ranks(y))[0, 1], 4)
