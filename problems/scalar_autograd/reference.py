import math


class Value:
    def __init__(self, data: float) -> None:
        """Set self.data and self.grad."""
        self.data = data
        self.grad = 0.0
        self.operands: tuple[tuple[Value, float], ...] = ()

    def __add__(self, other: "Value") -> "Value":
        return _result(self.data + other.data, (self, 1.0), (other, 1.0))

    def __sub__(self, other: "Value") -> "Value":
        return _result(self.data - other.data, (self, 1.0), (other, -1.0))

    def __mul__(self, other: "Value") -> "Value":
        return _result(self.data * other.data, (self, other.data), (other, self.data))

    def tanh(self) -> "Value":
        output = math.tanh(self.data)
        return _result(output, (self, 1 - output**2))

    def relu(self) -> "Value":
        return _result(max(self.data, 0.0), (self, float(self.data > 0)))

    def backward(self) -> None:
        """Set the grad of this value, and of all that it was computed from."""
        order: list[Value] = []
        seen = set()

        def visit(node: Value) -> None:
            if node not in seen:
                seen.add(node)
                for operand, _ in node.operands:
                    visit(operand)
                order.append(node)

        visit(self)
        self.grad = 1.0
        # In this order, a node has heard from all its users before it passes anything on.
        for node in reversed(order):
            for operand, derivative in node.operands:
                operand.grad += derivative * node.grad


def _result(data: float, *operands: tuple[Value, float]) -> Value:
    """Each operand comes with the result's derivative with respect to it."""
    result = Value(data)
    result.operands = operands
    return result
