import torch


class Model(torch.nn.Linear):
    def forward(self, x):
        self.seen = self.training, torch.is_grad_enabled()
        return super().forward(x)


def run(solution, weight, bias, x, labels, lr, max_norm):
    torch.set_default_dtype(torch.float64)
    model = Model(weight.shape[1], len(weight))
    for parameter, values in (model.weight, weight), (model.bias, bias):
        parameter.data = torch.tensor(values)
        parameter.grad = torch.ones_like(parameter)  # left over
    optimizer = torch.optim.SGD(model.parameters(), lr)
    x, labels = torch.from_numpy(x), torch.from_numpy(labels)

    loss = solution.train_step(model.eval(), optimizer, x, labels, max_norm)
    trained_in_train_mode, _ = model.seen
    new_loss = solution.evaluate(model.train(), x, labels)
    evaluated_in_train_mode, evaluated_with_a_graph = model.seen
    losses = loss, new_loss
    return {
        "trained in train mode": trained_in_train_mode,
        "evaluated in eval mode": not evaluated_in_train_mode,
        "evaluated without a graph": not evaluated_with_a_graph,
        "losses are floats": all(isinstance(a, float) for a in losses),
        "loss": torch.as_tensor(loss).item(),
        "weight": model.weight,
        "bias": model.bias,
        "new loss": torch.as_tensor(new_loss).item(),
    }
