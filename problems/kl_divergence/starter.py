def kl_divergence(p: list[float], q: list[float]) -> float:
    """Return KL(p || q) in nats, rounded to four decimals."""
    raise NotImplementedError
