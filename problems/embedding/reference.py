import numpy as np


class Embedding:
    def __init__(self, table: np.ndarray, padding_id: int | None) -> None:
        self.table = table
        self.padding_id = padding_id

    def forward(self, ids: np.ndarray) -> np.ndarray:
        """Return the table's row for each id."""
        self.ids = ids
        return self.table[ids]

    def backward(self, upstream: np.ndarray) -> None:
        """Set self.dtable."""
        self.dtable = np.zeros_like(self.table)
        # Unlike +=, this adds once for each time that an id appears.
        np.add.at(self.dtable, self.ids, upstream)
        if self.padding_id is not None:
            self.dtable[self.padding_id] = 0
