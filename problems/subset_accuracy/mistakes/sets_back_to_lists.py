"""You turn each set back into a list before comparing. Equal sets can list their items in different
orders, so compare the sets themselves."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(list(set(truth)) == list(set(guess)) for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
