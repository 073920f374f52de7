from collections.abc import Iterator
from random import Random

import torch

LARGEST = 10_000
OPERATIONS = {
    "+": torch.add,
    "-": torch.sub,
    "*": torch.mul,
    "tanh": lambda first, _: first.tanh(),
    "relu": lambda first, _: first.relu(),
}


def graph(inputs: list, operations: list, operands: list) -> list[torch.Tensor]:
    nodes = [torch.tensor(each, dtype=torch.float64, requires_grad=True) for each in inputs]
    for name, (i, j) in zip(operations, operands):
        nodes.append(OPERATIONS[name](nodes[i], nodes[j]))
    return nodes


def oracle(inputs: list, operations: list, operands: list) -> dict:
    nodes = graph(inputs, operations, operands)
    grads = torch.autograd.grad(nodes[-1], nodes, materialize_grads=True)
    return {"data": [node.item() for node in nodes], "grad": [grad.item() for grad in grads]}


def promise(inputs: list, operations: list, operands: list) -> bool:
    return all(abs(node.item()) <= LARGEST for node in graph(inputs, operations, operands))


def repair(inputs: list, operations: list, operands: list) -> tuple:
    """Drawn indexes are mostly small. Counting them from the latest node makes graphs deep."""
    counts = enumerate(operands, len(inputs))
    return inputs, operations, [[(-1 - back) % count for back in pair] for count, pair in counts]


def samples() -> Iterator[tuple]:
    yield "a product", ([2, 3], ["*"], [[0, 1]]), "Each factor's gradient is the other factor."
    yield (
        "a value used twice",
        ([2, 3], ["*", "+"], [[0, 1], [2, 0]]),
        "In a * b + a, the first input gets 3 from the product and 1 from the sum.",
    )
    yield (
        "a closed gate",
        ([1, 4], ["-", "relu"], [[0, 1], [2, 2]]),
        "The difference is negative, so no gradient passes the ReLU.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    a, b = (round(rng.uniform(0.2, 1.2), 3) for _ in range(2))
    yield "a value times itself", ([a], ["*", "*"], [[0, 0], [1, 1]])
    for last in ([2, 4], [4, 2]):
        yield (
            "a short path and a long one",
            ([a, b], ["*", "tanh", "*", "+"], [[0, 1], [2, 2], [3, 1], last]),
        )
    yield "different nodes with equal values", ([a, b], ["*", "*", "+"], [[0, 1], [0, 1], [2, 3]])
    yield "a branch that is not used", ([a, b], ["*", "tanh"], [[0, 1], [0, 0]])
    yield "ReLU at zero", ([0, b], ["relu", "*"], [[0, 0], [2, 1]])
    yield (
        "tanh far from zero",
        ([4 + a / 2], ["*", "*", "*", "tanh"], [[0, 0], [1, 1], [2, 0], [3, 3]]),
    )
    yield "a ladder of shared nodes", ([a, b], ["+"] * 12, [[i, i + 1] for i in range(12)])


def probes(rng: Random) -> Iterator[tuple]:
    # Tanh of 625 and of -3125, where a formula with exp overflows.
    yield [5], ["*", "*", "tanh"], [[0, 0], [1, 1], [2, 2]]
    yield [-5], ["*", "*", "*", "tanh"], [[0, 0], [1, 1], [2, 0], [3, 3]]
