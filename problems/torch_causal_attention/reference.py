import math

import torch
from torch import Tensor


def causal_attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """For each token, a weighted sum of the values up to its own."""
    _, t, d = q.shape
    scores = q @ k.transpose(1, 2) / math.sqrt(d)
    future = torch.ones(t, t, dtype=torch.bool).triu(1)
    scores = scores.masked_fill(future, -math.inf)
    # The shift cancels in the division, so autograd need not follow it.
    peaks = scores.detach().amax(-1, keepdim=True)
    weights = torch.exp(scores - peaks)
    weights = weights / weights.sum(-1, keepdim=True)
    return weights @ v
