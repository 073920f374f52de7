import torch


def run(solution, q, k, v, upstream):
    torch.set_default_dtype(torch.float64)
    q, k, v = (torch.tensor(a, requires_grad=True) for a in (q, k, v))
    output = solution.causal_attention(q, k, v)
    if getattr(output, "grad_fn", None) and output.shape == upstream.shape:
        output.backward(torch.from_numpy(upstream))
    return {"output": output, "dq": q.grad, "dk": k.grad, "dv": v.grad}
