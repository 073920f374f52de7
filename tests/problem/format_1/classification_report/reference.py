from collections import Counter

SCORES = ("precision", "recall", "f1-score")


def finished(scores: dict[str, float], support: int) -> dict[str, float | int]:
    return {key: round(score, 4) for key, score in scores.items()} | {"support": support}


def classification_report(
    y_true: list[str], y_pred: list[str]
) -> dict[str, dict[str, float | int] | float]:
    pairs = Counter(zip(y_true, y_pred))
    support = Counter(y_true)
    predicted = Counter(y_pred)
    scores = {}
    for name in set(y_true) | set(y_pred):
        hits = pairs[name, name]
        scores[name] = {
            "precision": hits / predicted[name] if hits else 0.0,
            "recall": hits / support[name] if hits else 0.0,
            "f1-score": 2 * hits / (support[name] + predicted[name]),
        }
    macro = {key: sum(row[key] for row in scores.values()) / len(scores) for key in SCORES}
    weighted = {
        key: sum(support[name] * row[key] for name, row in scores.items()) / len(y_true)
        for key in SCORES
    }
    right = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    return {
        **{name: finished(row, support[name]) for name, row in scores.items()},
        "accuracy": round(right / len(y_true), 4),
        "macro avg": finished(macro, len(y_true)),
        "weighted avg": finished(weighted, len(y_true)),
    }
