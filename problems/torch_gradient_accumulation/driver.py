import torch


class Model(torch.nn.Linear):
    """Counts the rows that are waiting for their backward pass."""

    held = most_held = 0

    def forward(self, x):
        output = super().forward(x)
        if output.requires_grad:
            self.held += len(x)
            self.most_held = max(self.most_held, self.held)
            output.register_hook(self.release)
        return output

    def release(self, gradient):
        self.held -= len(gradient)


def run(solution, weight, x, y, sizes, lr):
    torch.set_default_dtype(torch.float64)
    model = Model(weight.shape[1], len(weight), bias=False)
    model.weight.data = torch.tensor(weight)
    model.weight.grad = torch.ones_like(model.weight)  # left over
    optimizer = torch.optim.SGD(model.parameters(), lr)
    x, y = (torch.from_numpy(a).split(sizes) for a in (x, y))

    loss = solution.accumulated_step(model, optimizer, list(zip(x, y)))
    return {
        "loss": torch.as_tensor(loss).item(),
        "weight": model.weight,
        "rows too many at once": max(0, model.most_held - max(sizes)),
    }
