import operator
from typing import Any

BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def run(
    solution: Any,
    inputs: list,
    operations: list,
    operands: list,
) -> dict:
    nodes = [solution.Value(number) for number in inputs]
    for name, (i, j) in zip(operations, operands):
        if name in BINARY:
            nodes.append(BINARY[name](nodes[i], nodes[j]))
        else:
            nodes.append(getattr(nodes[i], name)())
    nodes[-1].backward()
    return {
        "data": [float(node.data) for node in nodes],
        "grad": [float(node.grad) for node in nodes],
    }
