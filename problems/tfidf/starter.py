def tfidf(counts: list[list[int]]) -> list[list[float]]:
    """Return the TF-IDF weights, each row of length 1 or 0, rounded to four decimals."""
    raise NotImplementedError
