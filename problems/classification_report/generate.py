from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Any

from sklearn.metrics import classification_report

Arguments = tuple[list[str], list[str]]
ANIMALS = ["ant", "bat", "cat", "dog", "eel", "fox", "gnu", "hen", "ibis", "jay"]
ANIMALS += ["koi", "lynx", "mole", "newt", "owl", "pig", "quail", "rat", "seal", "toad"]
# Distinct names that a shortcut merges, splits or mistakes for something else.
LOOKALIKES = [
    ["a", "A", "a ", " a", "aa", "a,a", "a_a"],
    ["0", "1", "01", "10"],
    ["great spotted kiwi 1", "great spotted kiwi 2", "rose", "rosé"],
    ["Accuracy", "micro avg", "avg", "support"],
]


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
    y_true, y_pred = noisy(rng, [common] * 6 + [usual] * 3 + [rare], rng.randint(60, 200), 0.6)
    strays = [name if rng.random() < 0.8 else f"{name} or similar" for name in y_pred]
    yield "always the majority", (y_true, [common] * len(y_true))
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "a class that is never right", ([*y_true, stray, rare], [*y_pred, usual, stray])
    yield "many small classes", noisy(rng, ANIMALS, rng.randint(25, 50), 0.5)
    for names in LOOKALIKES:
        yield "names that look alike", noisy(rng, names, rng.randint(60, 200), 0.3)


def probes(rng: Random) -> Iterator[Arguments]:
    for names in LOOKALIKES:
        for one, other in combinations(names, 2):
            yield [one], [other]


def repair(y_true: list[str], y_pred: list[str]) -> Arguments:
    """Names get a legal length, and classes beyond the first 20 are merged with those."""
    classes = list(dict.fromkeys(y_true + y_pred))
    merged = {name: classes[index % 20][:20] or "a" for index, name in enumerate(classes)}
    return [merged[name] for name in y_true], [merged[name] for name in y_pred]


def noisy(rng: Random, classes: Sequence[str], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
