"""When two names are the same, and which comes first."""

import unicodedata

# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)


def fold(name: str) -> str:
    """Case does not count, in any alphabet, nor how a letter is encoded. An accent does."""
    # Folding can split a letter from its accent, so the result is normalised again.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting, in which an accent only breaks a tie: Åsa is among the As."""
    letters = unicodedata.normalize("NFKD", folded := fold(name)).translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), folded
