import torch
from torch import Tensor, nn


class LayerNorm(nn.Module):
    def __init__(self, d: int, eps: float = 1e-5) -> None:
        super().__init__()
        self.register_buffer("eps", torch.tensor(eps, dtype=torch.float32))
        self.bias = nn.Parameter(torch.zeros(d, dtype=torch.float32))
        self.weight = nn.Parameter(torch.ones(d, dtype=torch.float32))

    def forward(self, x: Tensor) -> Tensor:
        mean = x.mean(-1, keepdim=True)
        variance = (x * x).mean(-1, keepdim=True) - mean * mean
        return torch.addcmul(self.bias, self.weight, (x - mean) * (variance + self.eps).rsqrt())
