HOMEWORK = """\
version = 1
title = "Homework 1"
due = 2027-02-01T23:59:00+01:00

[late]
penalty_per_day = 0.1

[[problems]]
problem = "micro_f1"
points = 10

[[problems]]
problem = "softmax"
points = 6
credit = "all"

[[problems]]
problem = "private/exam"
points = 4
"""
F1 = "def f1_micro(a, b):\n    return round(sum(x == y for x, y in zip(a, b)) / len(a), 4)\n"
SOFTMAX = """\
from math import exp
def softmax(logits):
    result = []
    for row in logits:
        top = max(row)
        powers = [exp(z - top) for z in row]
        total = sum(powers)
        result.append([round(power / total, 4) for power in powers])
    return result
"""
OVERFLOWS = SOFTMAX.replace("max(row)", "0")
RMSE = "import math\ndef rmse(a, b):\n    return round(math.dist(a, b) / len(a) ** 0.5, 4)\n"
