import numpy as np


class Embedding:
    def __init__(self, table: np.ndarray, padding_id: int | None) -> None:
        self._table = table
        self._learns = np.array([token != padding_id for token in range(len(table))])

    def forward(self, ids: np.ndarray) -> np.ndarray:
        self._one_hot = np.eye(len(self._table))[ids]
        return self._one_hot @ self._table

    def backward(self, upstream: np.ndarray) -> None:
        self.dtable = np.einsum("ntv,ntd->vd", self._one_hot * self._learns, upstream)
