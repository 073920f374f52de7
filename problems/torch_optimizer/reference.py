from collections.abc import Iterable

import torch


class Momentum(torch.optim.Optimizer):
    def __init__(
        self,
        params: Iterable,
        lr: float,
        momentum: float,
        weight_decay: float,
    ) -> None:
        defaults = {"lr": lr, "momentum": momentum, "weight_decay": weight_decay}
        super().__init__(params, defaults)

    def step(self) -> None:
        with torch.no_grad():
            for group in self.param_groups:
                for parameter in group["params"]:
                    if parameter.grad is None:
                        continue
                    state = self.state[parameter]
                    gradient = parameter.grad + group["weight_decay"] * parameter
                    velocity = group["momentum"] * state.get("velocity", 0) + gradient
                    state["velocity"] = velocity
                    parameter -= group["lr"] * velocity
