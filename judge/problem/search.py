"""Finding problems by the words that people use for them."""

import re
import unicodedata

from judge.problem.catalogue import Entry


def terms(entry: Entry) -> list[str]:
    """Each word, and each phrase run together, so that "knn" and "k-nn" find the same."""
    phrases = [_words(text) for text in (entry.name, entry.title, entry.track, *entry.keywords)]
    joined = ("".join(words[start:]) for words in phrases for start in range(len(words)))
    return sorted(set(joined))


def matches(entry: Entry, query: str) -> bool:
    """The site's catalogue.js applies the same rule to `terms` as one types."""
    known = terms(entry)
    return all(any(term.startswith(word) for term in known) for word in _query_words(query))


def _query_words(query: str) -> list[str]:
    """Only a space divides them, so that "k-nn" is not taken as a "k" and an "nn"."""
    return ["".join(_words(word)) for word in query.split()]


def _words(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower()))
    return re.findall(r"[^\W_]+", plain)
