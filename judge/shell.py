"""Commands to print, which can be pasted into sh, fish, cmd and PowerShell alike.

The shell that a command ends up in is not known: feedback files travel. Double quotes are the only
ones that all shells share, so they are used wherever they will do.
"""

import re
import shlex
import sys

_IS_WINDOWS = sys.platform == "win32"
_BARE = re.compile(r"[\w./:\\-]+" if _IS_WINDOWS else r"[\w./:-]+")
# Some shell acts on each of these even between double quotes.
_ACTIVE = re.compile('["$`%!\\\\\u201c-\u201e]')


def command_line(*words: object) -> str:
    return " ".join(_quoted(str(word)) for word in words)


def _quoted(word: str) -> str:
    if _BARE.fullmatch(word):
        return word
    if not _ACTIVE.search(re.sub(r"\\(?=\w)", "", word)):
        return f'"{word}"'
    if not _IS_WINDOWS:
        return shlex.quote(word)
    # No path on Windows holds a double quote, but a last backslash would escape the closing one.
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def inert_literal(text: str | bytes) -> str:
    """A Python literal with nothing in it that a shell acts on between double quotes."""
    codes = text if isinstance(text, bytes) else map(ord, text)
    return f"{'b' * isinstance(text, bytes)}'{''.join(map(_inert, codes))}'"


def _inert(code: int) -> str:
    character = chr(code)
    if character == "'" or (character.isascii() and _ACTIVE.match(character)):
        return f"\\x{code:02x}"
    return ascii(character)[1:-1]
