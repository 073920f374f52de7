import torch


def run(solution, x, weight, bias, stride, padding):
    torch.set_default_dtype(torch.float64)
    x = torch.tensor(x, requires_grad=True)
    weight = torch.tensor(weight, requires_grad=True)
    bias = torch.tensor(bias, requires_grad=True)
    output = solution.conv2d(x, weight, bias, stride, padding)
    if getattr(output, "grad_fn", None):
        output.backward(output.detach())  # the loss is sum(output**2) / 2
    return {
        "output": output,
        "dx": x.grad,
        "dweight": weight.grad,
        "dbias": bias.grad,
    }
