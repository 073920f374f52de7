import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


class Conv2d:
    def __init__(
        self,
        weights: np.ndarray,
        bias: np.ndarray,
        stride: int,
        padding: int,
    ) -> None:
        self.weights, self.bias = weights, bias
        self.stride, self.padding = stride, padding

    def forward(self, x: np.ndarray) -> np.ndarray:
        """Return the output, (n, f, rows, columns), for x of (n, c, h, w)."""
        s, p = self.stride, self.padding
        self.x = x
        self.padded = np.pad(x, [(0, 0), (0, 0), (p, p), (p, p)])
        windows = sliding_window_view(self.padded, self.weights.shape[2:], axis=(2, 3))
        self.patches = windows[:, :, ::s, ::s]
        output = np.einsum("ncijuv,fcuv->nfij", self.patches, self.weights)
        return output + self.bias[:, None, None]

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        """Set self.dweights and self.dbias, and return the gradient of x."""
        s, p = self.stride, self.padding
        self.dweights = np.einsum("nfij,ncijuv->fcuv", upstream, self.patches)
        self.dbias = upstream.sum(axis=(0, 2, 3))

        # Each patch's gradient goes back to where the patch came from.
        dpatches = np.einsum("nfij,fcuv->ijncuv", upstream, self.weights)
        dpadded = np.zeros_like(self.padded)
        kh, kw = self.weights.shape[2:]
        for i, j in np.ndindex(upstream.shape[2:]):
            dpadded[:, :, i * s : i * s + kh, j * s : j * s + kw] += dpatches[i, j]
        h, w = self.x.shape[2:]
        return dpadded[:, :, p : p + h, p : p + w]
