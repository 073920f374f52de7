"""In your average rows, F1 is computed from that row's precision and recall. It should be the mean
of the classes' F1 scores, like the other two columns."""

from statistics import fmean, harmonic_mean


def row(scores: list[float], support: int) -> dict[str, float | int]:
    precision, recall, f1 = (round(score, 4) for score in scores)
    return {"precision": precision, "recall": recall, "f1-score": f1, "support": support}


def classification_report(
    y_true: list[str], y_pred: list[str]
) -> dict[str, dict[str, float | int] | float]:
    pairs = list(zip(y_true, y_pred))
    report, table, weights = {}, [], []
    for name in sorted({*y_true, *y_pred}):
        tp, support, predicted = pairs.count((name, name)), y_true.count(name), y_pred.count(name)
        precision, recall = tp / max(predicted, 1), tp / max(support, 1)
        table.append([precision, recall, 2 * tp / (support + predicted)])
        weights.append(support)
        report[name] = row(table[-1], support)
    macro = [fmean(column) for column in zip(*table)]
    weighted = [fmean(column, weights) for column in zip(*table)]
    for scores in (macro, weighted):
        scores[2] = float(harmonic_mean(scores[:2]))
    return report | {
        "accuracy": round(fmean(truth == guess for truth, guess in pairs), 4),
        "macro avg": row(macro, len(y_true)),
        "weighted avg": row(weighted, len(y_true)),
    }
