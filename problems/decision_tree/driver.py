from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    x: np.ndarray,
    labels: np.ndarray,
    queries: np.ndarray,
    max_depth: int,
) -> dict:
    tree = solution.DecisionTree(max_depth)
    tree.fit(x.copy(), labels)
    return {
        "training_rows": np.array(tree.predict(x)),
        "queries": np.array(tree.predict(queries)),
    }
