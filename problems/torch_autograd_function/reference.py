import torch
from torch import Tensor
from torch.autograd.function import FunctionCtx


class Swish(torch.autograd.Function):
    @staticmethod
    def forward(ctx: FunctionCtx, x: Tensor, beta: Tensor) -> Tensor:
        ctx.save_for_backward(x, beta)
        return x * torch.sigmoid(beta * x)

    @staticmethod
    def backward(ctx: FunctionCtx, upstream: Tensor) -> tuple[Tensor, Tensor]:
        """The gradients of x and of beta."""
        x, beta = ctx.saved_tensors
        gate = torch.sigmoid(beta * x)
        slope = gate * (1 - gate)
        dx = upstream * (gate + beta * x * slope)
        # Every row uses beta, so every row adds to its gradient.
        dbeta = (upstream * x * x * slope).sum(0)
        return dx, dbeta
