from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random
from typing import Any

from sklearn.metrics import classification_report

Arguments = tuple[list[str], list[str]]
LARGEST = 10_000
ANIMALS = ["ant", "bat", "cat", "dog", "eel", "fox", "gnu", "hen", "ibis", "jay"]
ANIMALS += ["koi", "lynx", "mole", "newt", "owl", "pig", "quail", "rat", "seal", "toad"]
# Distinct names that a shortcut merges, splits or mistakes for something else.
LOOKALIKES = {
    "names that differ in spaces": ["a", "a ", " a", "a b", "ab"],
    "names that repeat a letter": ["a", "aa", "aaa"],
    "names with punctuation": ["a", "a,a", "a_a", "a-a"],
    "long names that start alike": ["great spotted kiwi 1", "great spotted kiwi 2"],
    "names with accents": ["rose", "rosé"],
    "names like the summary keys": ["Accuracy", "micro avg", "macro"],
}


def oracle(y_true: list[str], y_pred: list[str]) -> dict[str, Any]:
    report = classification_report(y_true, y_pred, output_dict=True, zero_division=0)
    for key, row in report.items():
        if key != "accuracy":
            row["support"] = int(row["support"])
    return report


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two classes",
        (["cat", "cat", "cat", "dog"], ["cat", "cat", "dog", "dog"]),
        "One cat was called a dog, which lowers the recall of cat and the precision of dog.",
    )
    yield (
        "a class is never predicted",
        (["ham", "ham", "spam"], ["ham", "ham", "ham"]),
        "The precision of spam would be 0 / 0, so it is 0.0.",
    )
    yield (
        "a class that is only predicted",
        (["sun", "sun"], ["sun", "fog"]),
        "With a support of 0, fog halves the macro averages and leaves the weighted ones alone.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    common, usual, rare, stray = rng.sample(ANIMALS, 4)
    yield "one sample, right", ([common], [common])
    yield "one sample, wrong", ([common], [rare])
    yield "one class", noisy(rng, [usual], 17, 1)
    yield "two classes", noisy(rng, [common, rare], 57, 0.5)
    yield "all right", noisy(rng, ANIMALS[:6], 80, 1)
    y_true, y_pred = noisy(rng, [common] * 6 + [usual] * 3 + [rare], 130, 0.6)
    yield "none right", (y_true, [usual if name == common else common for name in y_true])
    yield "no class in common", (y_true, [name.upper() for name in y_pred])
    yield "always the majority", (y_true, [common] * 130)
    yield "always a minority", (y_true, [rare] * 130)
    yield "one true class", ([common] * 130, y_pred)
    strays = [name if rng.random() < 0.8 else stray for name in y_pred]
    yield "a class that is only predicted", (y_true, strays)
    yield "a class that is never predicted", (strays, y_true)
    yield "a class that is never right", ([*y_true, stray, rare], [*y_pred, usual, stray])
    yield "a class of one sample", ([*y_true, stray], [*y_pred, stray])
    yield (
        "sensitive to early rounding",
        ([common, common, rare, rare], [common, stray, rare, stray]),
    )
    yield "names that differ in case", noisy(rng, [rare, rare.title(), rare.upper()], 61, 0.5)
    yield "names inside other names", noisy(rng, ["lion", "sea lion", "sea", "avg"], 61, 0.5)
    yield "names made of digits", noisy(rng, ["0", "1", "01", "10", "2"], 61, 0.5)
    yield "names that are also row keys", noisy(rng, ["precision", "recall", "support"], 61, 0.5)
    yield "many small classes", noisy(rng, ANIMALS, 30, 0.5)
    for name, palette in LOOKALIKES.items():
        yield name, noisy(rng, palette, 151, 0.3)
    longer = [name if rng.random() < 0.8 else f"{name} or similar" for name in y_pred]
    yield "longer names among the predictions", (y_true, longer)
    yield "longer names in the truth", (longer, y_true)
    for number in range(1, 7):
        yield f"tiny {number}", noisy(rng, [common, usual, rare], number + 1, 0.3)
    for number in range(1, 13):
        classes = rng.choices(ANIMALS[: rng.randint(3, 10)], k=20)  # repeats make them uneven
        yield f"random {number}", noisy(rng, classes, rng.randint(20, 250), rng.random())
    yield "largest, many classes", noisy(rng, ANIMALS, LARGEST, 0.7)
    yield "largest, imbalance", noisy(rng, [common] * 50 + [usual, usual, rare], LARGEST, 0.4)
    bulk = [common] * (LARGEST - 2)
    yield "largest, a very rare class", ([*bulk, rare, rare], [*bulk, rare, common])


def probes(rng: Random) -> Iterator[Arguments]:
    for classes, size in (("abc", 1), ("ab", 2), ("ab", 3)):
        for names in product(classes, repeat=2 * size):
            yield list(names[:size]), list(names[size:])
    for palette in ("abc", "aaabcd", "aA", ["1", "01", "2"], ["a", "a b"], ["a", "support"]):
        for size in (2, 3, 3, 4, 4, 5, 6, 7, 9):
            yield noisy(rng, palette, size, 0.4)
    for names in LOOKALIKES.values():
        for one, other in combinations(names, 2):
            yield [one], [other]
            yield [other, one], [one, other]
    yield ["a"] * 131, ["a"] * 130 + ["b"]  # a count that does not fit in a signed byte


def noisy(rng: Random, classes: Sequence[str], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
