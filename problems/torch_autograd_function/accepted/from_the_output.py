import torch
from torch import Tensor
from torch.autograd.function import FunctionCtx


class Swish(torch.autograd.Function):
    @staticmethod
    def forward(x: Tensor, beta: Tensor) -> Tensor:
        return x / (1 + torch.exp(-beta * x))

    @staticmethod
    def setup_context(ctx: FunctionCtx, inputs: tuple, output: Tensor) -> None:
        ctx.save_for_backward(*inputs, output)

    @staticmethod
    def backward(ctx: FunctionCtx, upstream: Tensor) -> tuple[Tensor, Tensor]:
        x, beta, y = ctx.saved_tensors
        gate = (1 + torch.tanh(beta * x / 2)) / 2
        dx = upstream * (beta * y + gate * (1 - beta * y))
        return dx, torch.einsum("nd,nd->d", upstream, y * (x - y))
