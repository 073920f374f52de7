from collections.abc import Iterator
from random import Random

from scipy.special import softmax

Matrix = list[list[float]]


def oracle(logits: Matrix) -> Matrix:
    return softmax(logits, axis=1).tolist()


def samples() -> Iterator[tuple]:
    yield (
        "one row",
        ([[2, 1, 0]],),
        "The exponentials are 7.389, 2.718 and 1. Each is divided by their total, 11.107.",
    )
    yield (
        "each row on its own",
        ([[3, 3], [0, 1], [-20, 20]],),
        "Equal logits share equally. In the last row, the first probability rounds to zero.",
    )
    yield (
        "large logits",
        ([[1002, 1001, 1000]],),
        "These differ from each other as in the first example, so the answer is the same.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def around(*levels: float, spread: float = 4) -> tuple[Matrix]:
        k = rng.randint(5, 12)
        return ([[round(at + rng.uniform(-spread, spread), 2) for _ in range(k)] for at in levels],)

    far = rng.randint(800, 90_000)
    yield "equal large logits", around(far, far + 1, spread=0)
    yield "only the total overflows", around(709, 709, spread=0.5)
    yield "large logits", around(far, far)
    yield "very negative logits", around(-far, -far)
    yield "at the edge of underflow", around(-742, -742, spread=2)
    yield "rows far apart", around(far, 0, -far)
    yield "one masked class", ([[*row, -100_000] for row in around(0, 0)[0]],)
    yield "many small terms count", ([[0, *[-rng.randint(80, 120) / 10] * 19] for _ in range(3)],)
    yield "barely different logits", around(far, -far, spread=0.02)
