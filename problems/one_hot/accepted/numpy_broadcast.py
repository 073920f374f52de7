import numpy as np


def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    return (np.array(values)[:, None] == np.unique(train)).astype(int)
