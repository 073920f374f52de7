import re
from collections import Counter
from itertools import pairwise


def join(text: str, pair: tuple[str, str]) -> str:
    return re.sub(rf"(?<!\S){re.escape(' '.join(pair))}(?!\S)", lambda _: "".join(pair), text)


def train_bpe(words: list[str], num_merges: int) -> list[tuple[str, str]]:
    vocabulary, merges = Counter(" ".join(word) for word in words), []
    while len(merges) < num_merges and any(" " in text for text in vocabulary):
        counts = Counter()
        for text, times in vocabulary.items():
            for pair in pairwise(text.split()):
                counts[pair] += times
        merges.append(max(sorted(counts), key=counts.get))
        vocabulary = {join(text, merges[-1]): times for text, times in vocabulary.items()}
    return merges


def encode(word: str, merges: list[tuple[str, str]]) -> list[str]:
    text = " ".join(word)
    while known := set(pairwise(text.split())) & set(merges):
        text = join(text, min(known, key=merges.index))
    return text.split()
