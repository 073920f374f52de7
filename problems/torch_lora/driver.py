import torch


def run(solution, weight, bias, a, b, alpha, x, upstream):
    torch.set_default_dtype(torch.float64)
    wide = solution.LoRA(torch.nn.Linear(16, 16), 4, alpha)
    base = torch.nn.Linear(weight.shape[1], len(weight))
    base.weight.data, base.bias.data = map(torch.tensor, (weight, bias))
    layer = solution.LoRA(base, len(a), alpha).double()
    shapes = {
        name: list(parameter.shape)  # of those that would be trained
        for name, parameter in layer.named_parameters()
        if parameter.requires_grad
    }
    if shapes != {"a": list(a.shape), "b": list(b.shape)}:
        return shapes, {}
    start = {
        "base is frozen": not any(p.requires_grad for p in base.parameters()),
        "a starts varied": len(wide.a.data.unique()) > 1,
        "b starts as zeros": not layer.b.data.any(),
    }
    layer.a.data.copy_(torch.from_numpy(a))
    layer.b.data.copy_(torch.from_numpy(b))

    merged = layer.merged_weight().detach().clone()
    x = torch.tensor(x, requires_grad=True)
    output = layer(x)
    if getattr(output, "grad_fn", None) and output.shape == upstream.shape:
        output.backward(torch.from_numpy(upstream))
    return shapes, start | {
        "merged weight": merged,
        "base weight afterwards": base.weight,
        "output": output,
        "dx": x.grad,
        "da": layer.a.grad,
        "db": layer.b.grad,
    }
