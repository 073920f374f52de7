"""The one rule for when two names are the same."""

import unicodedata


def fold(name: str) -> str:
    """Case does not count, in any alphabet, nor how a letter is encoded. An accent does."""
    # Folding can split a letter from its accent, so the result is normalised again.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
