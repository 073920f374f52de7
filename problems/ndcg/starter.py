def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    """Return the NDCG of the first k places, rounded to four decimals."""
    raise NotImplementedError
