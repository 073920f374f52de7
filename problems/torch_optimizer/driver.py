import numpy as np
import torch


def run(solution, start, gradients, has_gradient, lr, momentum, weight_decay):
    torch.set_default_dtype(torch.float64)
    weight, bias = (torch.tensor(a, requires_grad=True) for a in start)
    other = torch.zeros_like(weight, requires_grad=True)
    groups = [
        {"params": [weight, other]},
        {"params": [bias], "weight_decay": 0.0},
    ]
    optimizer = solution.Momentum(groups, lr, momentum, weight_decay)
    weights, biases = [], []
    bias.grad = torch.zeros_like(bias)
    for (dweight, dbias), is_used in zip(gradients, has_gradient):
        weight.grad = torch.tensor(dweight) if is_used else None
        other.grad = torch.ones_like(other)
        bias.grad.copy_(torch.from_numpy(dbias))  # always the same tensor
        optimizer.step()
        weights.append(weight.tolist())
        biases.append(bias.tolist())
        optimizer.param_groups[0]["lr"] /= 2  # as a scheduler would
        optimizer.param_groups[1]["momentum"] /= 2
    last = [p.grad for p in (weight, bias) if p.grad is not None]
    return {
        "weight after each step": np.array(weights),
        "bias after each step": np.array(biases),
        "other at the end": other,
        "last gradients": torch.stack(last),
    }
