"""You count a sample as right if any one label matches. All of them must, with none extra: test the
sets with ==."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(bool(set(truth) & set(guess)) for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
