import math

import torch
from torch import Tensor, nn


def train_step(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    x: Tensor,
    labels: Tensor,
    max_norm: float,
) -> float:
    """Take one clipped step, and return the loss from before it."""
    model.train()
    optimizer.zero_grad()
    loss = nn.functional.cross_entropy(model(x), labels)
    loss.backward()
    gradients = [parameter.grad for parameter in model.parameters()]
    norm = math.hypot(*(gradient.norm() for gradient in gradients))
    for gradient in gradients:
        if norm > max_norm:
            gradient *= max_norm / norm
    optimizer.step()
    return loss.item()


def evaluate(model: nn.Module, x: Tensor, labels: Tensor) -> float:
    """The loss in eval mode, with no graph."""
    model.eval()
    with torch.no_grad():
        return nn.functional.cross_entropy(model(x), labels).item()
