from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    x: np.ndarray,
    labels: np.ndarray,
    queries: np.ndarray,
    learning_rate: float,
    l2: float,
    steps: int,
) -> dict:
    model = solution.LogisticRegression(learning_rate, l2, steps)
    model.fit(x.copy(), labels.copy())
    seen = {
        "weights": np.array(model.weights),
        "bias": float(model.bias),
        "probabilities": np.array(model.predict_proba(queries)),
    }
    model.fit(x, labels)
    return seen | {"refitted_weights": np.array(model.weights)}
