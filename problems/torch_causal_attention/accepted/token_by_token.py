import torch
from torch import Tensor


def causal_attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    rows = []
    for i in range(q.shape[1]):
        scores = (k[:, : i + 1] * q[:, i, None]).sum(-1) * q.shape[-1] ** -0.5
        weights = (scores - scores.logsumexp(-1, keepdim=True)).exp()
        rows.append((weights[..., None] * v[:, : i + 1]).sum(1))
    return torch.stack(rows, 1)
