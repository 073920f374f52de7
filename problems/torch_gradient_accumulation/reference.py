import torch
from torch import Tensor, nn


def accumulated_step(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    batches: list[tuple[Tensor, Tensor]],
) -> float:
    """Take one step for all the micro-batches, and return their loss."""
    count = sum(y.numel() for _, y in batches)
    total = 0.0
    optimizer.zero_grad()
    for x, y in batches:
        # This is the micro-batch's share of the whole mean, so the shares add up.
        loss = (model(x) - y).square().sum() / count
        loss.backward()
        total += loss.item()
    optimizer.step()
    return total
