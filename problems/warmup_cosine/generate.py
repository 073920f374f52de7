import math
from collections.abc import Iterator
from random import Random


def oracle(step: int, warmup_steps: int, total_steps: int, max_lr: float, min_lr: float) -> float:
    if step < warmup_steps:
        return step / warmup_steps * max_lr
    # By the half-angle formula, which keeps its digits near the end.
    left = max(0, total_steps - step) / (total_steps - warmup_steps)
    share = math.sin(left * math.pi / 2) ** 2
    return share * max_lr + (1 - share) * min_lr


def repair(step: int, warmup_steps: int, total_steps: int, max_lr: float, min_lr: float) -> tuple:
    if total_steps <= warmup_steps:
        total_steps += warmup_steps
    return step, warmup_steps, total_steps, max(max_lr, min_lr), min(max_lr, min_lr)


def samples() -> Iterator[tuple]:
    yield "warming up", (2, 10, 110, 0.5, 0.1), "A fifth of the warm-up gives a fifth of 0.5."
    yield (
        "halfway down",
        (60, 10, 110, 0.5, 0.1),
        "50 of the 100 steps of decay are done, so the rate is midway between 0.5 and 0.1.",
    )
    yield "after the end", (150, 10, 110, 0.5, 0.1), "The rate stays at `min_lr`."


def hidden(rng: Random) -> Iterator[tuple]:
    for _ in range(3):
        warmup, total = rng.randint(100, 2000), rng.randint(5000, 100_000)
        peak = rng.randint(10, 99) / 1e5
        schedule = (warmup, total, peak, peak / 10)
        yield "warming up", (rng.randrange(warmup), *schedule)
        yield "decaying", (rng.randrange(warmup, total), *schedule)
        yield "decaying to zero", (rng.randrange(warmup, total), *schedule[:3])
        yield "no warm-up", (0, 0, *schedule[1:])
        for offset in (-1, 0, 1):
            yield "around the peak", (warmup + offset, *schedule)
            yield "around the end", (total + offset, *schedule)
        yield "the last steps before zero", (total - rng.randint(2, 4), warmup, total, 1.0)


def probes(rng: Random) -> Iterator[tuple]:
    for warmup, total in ((0, 4), (2, 6), (4, 10)):
        for step in range(total + 3):
            yield step, warmup, total, 0.5, 0.125
    for step in (1, 9999, 10_001, 99_990):
        yield step, 10_000, 100_000, 1.0, 0.0
