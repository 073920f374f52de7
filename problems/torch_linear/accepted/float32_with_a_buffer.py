import torch
from torch import Tensor, nn


class Linear(nn.Module):
    def __init__(self, d_in: int, d_out: int, bias: bool = True) -> None:
        super().__init__()
        zeros = torch.zeros(d_out, dtype=torch.float32)
        if bias:
            self.register_parameter("bias", nn.Parameter(zeros))
        else:
            self.register_buffer("bias", zeros)
        self.weight = nn.Parameter(torch.empty(d_out, d_in, dtype=torch.float32))
        nn.init.xavier_uniform_(self.weight)

    def forward(self, x: Tensor) -> Tensor:
        return (x.unsqueeze(-2) * self.weight).sum(-1) + self.bias
