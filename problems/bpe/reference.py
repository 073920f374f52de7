from collections import Counter
from itertools import pairwise


def _merge(tokens: list[str], pair: tuple[str, str]) -> list[str]:
    merged = []
    for token in tokens:
        if merged and (merged[-1], token) == pair:
            merged[-1] += token
        else:
            merged.append(token)
    return merged


def train_bpe(words: list[str], num_merges: int) -> list[tuple[str, str]]:
    """Return the pairs of tokens to merge, in the order in which they were learnt."""
    corpus = [list(word) for word in words]
    merges = []
    for _ in range(num_merges):
        counts = Counter(pair for tokens in corpus for pair in pairwise(tokens))
        if not counts:
            break
        best = min(counts, key=lambda pair: (-counts[pair], pair))
        merges.append(best)
        corpus = [_merge(tokens, best) for tokens in corpus]
    return merges


def encode(word: str, merges: list[tuple[str, str]]) -> list[str]:
    """Return the word's tokens."""
    tokens = list(word)
    for pair in merges:
        tokens = _merge(tokens, pair)
    return tokens
