import torch
from torch import Tensor, nn


class MultiHeadAttention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.d = width // heads
        self.root = torch.tensor(self.d, dtype=torch.float32).sqrt()
        self.out = nn.Linear(width, width, bias=False, dtype=torch.float32)
        self.qkv = nn.Linear(width, 3 * width, bias=False, dtype=torch.float32)

    def forward(self, x: Tensor, padding: Tensor) -> Tensor:
        thirds = [third.split(self.d, -1) for third in self.qkv(x).chunk(3, -1)]
        results = []
        for q, k, v in zip(*thirds):
            scores = torch.einsum("bid,bjd->bij", q, k) / self.root - 1e9 * padding.unsqueeze(1)
            results.append(torch.bmm(torch.softmax(scores, 2), v))
        return self.out(torch.cat(results, -1))
