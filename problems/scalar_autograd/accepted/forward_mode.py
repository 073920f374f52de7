import math


class Value:
    """Each value carries its derivative with respect to everything before it."""

    def __init__(self, data: float, *links: tuple) -> None:
        self.data, self.grad, self._slopes = data, 0, {self: 1}
        for operand, factor in links:
            for source, slope in operand._slopes.items():
                self._slopes[source] = self._slopes.get(source, 0) + factor * slope

    def __add__(self, other: "Value") -> "Value":
        return Value(self.data + other.data, (self, 1), (other, 1))

    def __sub__(self, other: "Value") -> "Value":
        return self + other * Value(-1)

    def __mul__(self, other: "Value") -> "Value":
        return Value(self.data * other.data, (self, other.data), (other, self.data))

    def tanh(self) -> "Value":
        small = math.exp(-2 * abs(self.data))
        output = math.copysign((1 - small) / (1 + small), self.data)
        return Value(output, (self, 4 * small / (1 + small) ** 2))

    def relu(self) -> "Value":
        return self * Value(1 if self.data > 0 else 0)

    def backward(self) -> None:
        for source, slope in self._slopes.items():
            source.grad = slope
