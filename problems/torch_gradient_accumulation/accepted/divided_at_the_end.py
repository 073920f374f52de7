import torch
from torch import Tensor, nn


def accumulated_step(
    model: nn.Module, optimizer: torch.optim.Optimizer, batches: list[tuple[Tensor, Tensor]]
) -> float:
    model.zero_grad(set_to_none=False)
    losses, rows = [], 0
    for x, y in batches:
        loss = nn.functional.mse_loss(model(x), y) * len(x)
        loss.backward()
        losses.append(loss.detach())
        rows += len(x)
    for parameter in model.parameters():
        parameter.grad /= rows
    optimizer.step()
    optimizer.zero_grad()
    return float(torch.stack(losses).sum() / rows)
