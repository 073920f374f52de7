import numpy as np


def word_error_rate(references: list[list[str]], hypotheses: list[list[str]]) -> float:
    errors = words = 0
    for reference, hypothesis in zip(references, hypotheses):
        row = steps = np.arange(len(reference) + 1)
        for word in hypothesis:
            differs = np.array([word != other for other in reference], int)
            row = np.append(row[0] + 1, np.minimum(row[1:] + 1, row[:-1] + differs))
            row = np.minimum.accumulate(row - steps) + steps
        errors, words = errors + row[-1], words + len(reference)
    return errors / words
