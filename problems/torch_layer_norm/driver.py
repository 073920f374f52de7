import torch


def run(solution, weight, bias, eps, x, upstream):
    torch.set_default_dtype(torch.float64)
    layer = solution.LayerNorm(len(weight), eps).double()
    shapes = {name: list(p.shape) for name, p in layer.named_parameters()}
    if shapes != {"weight": [len(weight)], "bias": [len(bias)]}:
        return shapes, {}
    start = {
        "starting weight": layer.weight.data.clone(),
        "starting bias": layer.bias.data.clone(),
    }
    layer.weight.data.copy_(torch.from_numpy(weight))
    layer.bias.data.copy_(torch.from_numpy(bias))

    x = torch.tensor(x, requires_grad=True)
    output = layer(x)
    if getattr(output, "grad_fn", None) and output.shape == upstream.shape:
        output.backward(torch.from_numpy(upstream))
    return shapes, start | {
        "output": output,
        "dx": x.grad,
        "dweight": layer.weight.grad,
        "dbias": layer.bias.grad,
    }
