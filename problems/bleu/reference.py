import math
from collections import Counter


def ngrams(words: list[str], n: int) -> Counter:
    return Counter(tuple(words[i : i + n]) for i in range(len(words) - n + 1))


def bleu(candidate: list[str], references: list[list[str]], max_n: int = 4) -> float:
    product = 1.0
    for n in range(1, max_n + 1):
        counts, allowed = ngrams(candidate, n), Counter()
        for reference in references:
            allowed |= ngrams(reference, n)
        matches = (counts & allowed).total()
        if matches == 0:
            return 0.0
        product *= matches / counts.total()

    c = len(candidate)
    r = min(map(len, references), key=lambda length: (abs(length - c), length))
    penalty = min(1.0, math.exp(1 - r / c))
    return penalty * product ** (1 / max_n)
