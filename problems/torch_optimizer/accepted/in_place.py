from collections.abc import Iterable

import torch


class Momentum(torch.optim.Optimizer):
    def __init__(self, params: Iterable, lr: float, momentum: float, weight_decay: float) -> None:
        super().__init__(params, {"lr": lr, "momentum": momentum, "weight_decay": weight_decay})
        self.velocities = {
            id(p): torch.zeros(p.shape) for group in self.param_groups for p in group["params"]
        }

    def step(self, closure: None = None) -> None:
        for group in self.param_groups:
            for p in filter(lambda p: p.grad is not None, group["params"]):
                velocity = self.velocities[id(p)].mul_(group["momentum"]).add_(p.grad)
                velocity.add_(p.data, alpha=group["weight_decay"])
                p.data.add_(velocity, alpha=-group["lr"])
