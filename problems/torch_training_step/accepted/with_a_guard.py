import torch
from torch import Tensor, nn


def mean_loss(logits: Tensor, labels: Tensor) -> Tensor:
    return (logits.logsumexp(1) - logits[torch.arange(len(labels)), labels]).mean()


def train_step(
    model: nn.Module, optimizer: torch.optim.Optimizer, x: Tensor, labels: Tensor, max_norm: float
) -> float:
    loss = mean_loss(model.train().forward(x), labels)
    parameters = list(model.parameters())
    gradients = torch.autograd.grad(loss, parameters)
    norm = torch.cat([gradient.flatten() for gradient in gradients]).norm()
    for parameter, gradient in zip(parameters, gradients):
        parameter.grad = gradient * (max_norm / (norm + 1e-6)).clamp(max=1)
    optimizer.step()
    model.zero_grad()
    return float(loss.detach())


@torch.inference_mode()
def evaluate(model: nn.Module, x: Tensor, labels: Tensor) -> float:
    loss = mean_loss(model.eval()(x), labels)
    model.train()
    return float(loss)
