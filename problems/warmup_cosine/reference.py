import math


def warmup_cosine(
    step: int, warmup_steps: int, total_steps: int, max_lr: float, min_lr: float = 0.0
) -> float:
    if step < warmup_steps:
        return max_lr * step / warmup_steps
    progress = (step - warmup_steps) / (total_steps - warmup_steps)
    share = (1 + math.cos(math.pi * min(progress, 1))) / 2
    return min_lr + share * (max_lr - min_lr)
