import torch


def run(solution, heads, d, qkv, out, x, padding, upstream):
    torch.set_default_dtype(torch.float64)
    layer = solution.MultiHeadAttention(heads * d, heads).double()
    given = {"qkv.weight": qkv, "out.weight": out}
    parameters = dict(layer.named_parameters())
    shapes = {name: list(p.shape) for name, p in parameters.items()}
    if shapes != {name: list(a.shape) for name, a in given.items()}:
        return shapes, {}
    for name, parameter in parameters.items():
        parameter.data.copy_(torch.from_numpy(given[name]))

    x = torch.tensor(x, requires_grad=True)
    output = layer(x, torch.from_numpy(padding))
    if getattr(output, "grad_fn", None) and output.shape == upstream.shape:
        output.backward(torch.from_numpy(upstream))
    return shapes, {
        "output": output,
        "dx": x.grad,
        "dqkv": layer.qkv.weight.grad,
        "dout": layer.out.weight.grad,
    }
