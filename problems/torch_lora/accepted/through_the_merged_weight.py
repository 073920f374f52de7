import torch
from torch import Tensor, nn


class LoRA(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, alpha: float) -> None:
        super().__init__()
        for parameter in base.parameters():
            parameter.requires_grad = False
        self.linear, self.rank, self.alpha = base, rank, alpha
        d_out, d_in = base.weight.shape
        self.b = nn.Parameter(torch.zeros(d_out, rank, dtype=torch.float32))
        self.a = nn.Parameter(torch.empty(rank, d_in, dtype=torch.float32))
        nn.init.kaiming_uniform_(self.a)

    def forward(self, x: Tensor) -> Tensor:
        return nn.functional.linear(x, self.merged_weight(), self.linear.bias)

    def merged_weight(self) -> Tensor:
        return torch.addmm(self.linear.weight, self.b, self.a, alpha=self.alpha / self.rank)
