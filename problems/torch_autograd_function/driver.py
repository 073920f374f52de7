import torch
from torch.autograd.function import FunctionCtx


def run(solution, x, beta, upstream):
    torch.set_default_dtype(torch.float64)
    given = x.tolist(), beta.tolist()
    x, beta = (torch.tensor(a, requires_grad=True) for a in (x, beta))
    upstream = torch.tensor(upstream)
    output = solution.Swish.apply(x, beta)
    solution.Swish.apply(output, beta)  # as a second layer would
    output.backward(upstream)
    return {
        "has a custom backward": isinstance(output.grad_fn, FunctionCtx),
        "output": output,
        "dx": x.grad,
        "dbeta": beta.grad,
        "x and beta unchanged": (x.tolist(), beta.tolist()) == given,
        "upstream afterwards": upstream,
    }
