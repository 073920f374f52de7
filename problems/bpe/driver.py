from types import ModuleType


def run(
    solution: ModuleType, words: list[str], num_merges: int, new_words: list[str]
) -> dict[str, list[list[str]]]:
    merges = [tuple(pair) for pair in solution.train_bpe(words, num_merges)]
    tokens = [list(solution.encode(word, merges.copy())) for word in new_words]
    return {"merges": [list(pair) for pair in merges], "tokens": tokens}
