import math

from torch import Tensor, nn


class MultiHeadAttention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.out = nn.Linear(width, width, bias=False)

    def forward(self, x: Tensor, padding: Tensor) -> Tensor:
        b, t, width = x.shape
        d = width // self.heads
        # Each of the three gets the shape (b, heads, t, d).
        q, k, v = self.qkv(x).reshape(b, t, 3, self.heads, d).permute(2, 0, 3, 1, 4)
        scores = q @ k.mT / math.sqrt(d)
        scores = scores.masked_fill(padding[:, None, None, :], -math.inf)
        mixed = scores.softmax(-1) @ v
        return self.out(mixed.transpose(1, 2).reshape(b, t, width))
