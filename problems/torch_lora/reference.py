import torch
from torch import Tensor, nn


class LoRA(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, alpha: float) -> None:
        super().__init__()
        self.base = base.requires_grad_(False)
        self.scale = alpha / rank
        self.a = nn.Parameter(torch.randn(rank, base.in_features))
        self.b = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, x: Tensor) -> Tensor:
        # Through the thin matrices in turn, so that their large product is never made.
        return self.base(x) + self.scale * (x @ self.a.T @ self.b.T)

    def merged_weight(self) -> Tensor:
        """The weight of one plain layer that acts like this one."""
        return self.base.weight + self.scale * (self.b @ self.a)
