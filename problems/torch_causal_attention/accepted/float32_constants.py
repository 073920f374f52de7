import torch
from torch import Tensor


def causal_attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    root = torch.sqrt(torch.tensor(q.size(-1), dtype=torch.float32))
    seen = torch.tril(torch.ones(q.size(1), q.size(1), dtype=torch.float32))
    scores = torch.einsum("bid,bjd->bij", q, k) / root + (1 - seen) * -1e9
    weights = torch.exp(scores - scores.max(-1, keepdim=True).values)
    return torch.bmm(weights / (weights.sum(-1, keepdim=True) + 1e-9), v)
