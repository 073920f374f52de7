import numpy as np


def bleu(candidate: list[str], references: list[list[str]], max_n: int = 4) -> float:
    logs = []
    for n in range(1, max_n + 1):
        own, *others = (
            list(zip(*(words[i:] for i in range(n)))) for words in [candidate, *references]
        )
        hits = sum(min(own.count(g), max(other.count(g) for other in others)) for g in set(own))
        logs.append(np.log(hits / len(own)) if hits else -np.inf)
    lengths = np.sort([len(words) for words in references])
    closest = lengths[abs(lengths - len(candidate)).argmin()]
    return np.exp(np.mean(logs) - max(0, closest / len(candidate) - 1))
