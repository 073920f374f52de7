import torch


def run(solution, weight, bias, has_bias, x, upstream):
    torch.set_default_dtype(torch.float64)
    d_out, d_in = weight.shape
    layer = solution.Linear(d_in, d_out, has_bias).double()
    given = {"weight": weight} | ({"bias": bias} if has_bias else {})
    parameters = dict(layer.named_parameters())
    shapes = {name: list(p.shape) for name, p in parameters.items()}
    if shapes != {name: list(a.shape) for name, a in given.items()}:
        return shapes, {}
    for name, parameter in parameters.items():
        parameter.data.copy_(torch.from_numpy(given[name]))

    x = torch.tensor(x, requires_grad=True)
    output = layer(x)
    if getattr(output, "grad_fn", None) and output.shape == upstream.shape:
        output.backward(torch.from_numpy(upstream))
    gradients = {"d" + name: p.grad for name, p in parameters.items()}
    return shapes, {"output": output, "dx": x.grad, **gradients}
