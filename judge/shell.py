"""Commands to print, which can be pasted into sh, fish, cmd and PowerShell alike.

The shell that a command ends up in is not known: feedback files travel. Double quotes are the only
ones that all shells share, so they are used wherever they will do.
"""

import re
import shlex
import sys

_IS_WINDOWS = sys.platform == "win32"
_BARE = re.compile(r"[\w./:-]+")
_BARE_ON_WINDOWS = re.compile(r"[\w./:\\-]+")
# Some shell acts on each of these even between double quotes.
_ACTIVE = re.compile('["$`%!\\\\\u201c-\u201e]')
# Only single quotes keep PowerShell from acting on these, and cmd has no such quotes.
_POWERSHELL_ONLY = re.compile("[`\u201c-\u201e]|\\$[$({^]")
# With the backslashes before them, which would escape an opening quote.
_MARKS = re.compile(r"(?:\\*[^\w./:\\-])+")


def command_line(program: str, *words: object) -> str:
    if not _IS_WINDOWS:
        return " ".join(_for_posix(str(word)) for word in (program, *words))
    # PowerShell takes a line that starts with a quote for a string, not for a command.
    return " ".join([_in_pieces(program), *(_for_windows(str(word)) for word in words)])


def pip_install(*packages: str) -> str:
    """Into the Python that runs the judge."""
    return command_line(sys.executable, "-m", "pip", "install", *packages)


def _for_posix(word: str) -> str:
    if _BARE.fullmatch(word):
        return word
    if not _ACTIVE.search(re.sub(r"\\(?=\w)", "", word)):
        return f'"{word}"'
    # fish reads a backslash as an escape even between single quotes.
    return "\\\\".join(part and shlex.quote(part) for part in word.split("\\"))


def _for_windows(word: str) -> str:
    """A word with an active character is a path, since `inert_literal` writes the others."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    if _POWERSHELL_ONLY.search(word):
        return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
    if "$" in word or "%" in word:
        return _in_pieces(word)
    # No path on Windows holds a double quote, but a last backslash would escape the closing one.
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def _in_pieces(path: str) -> str:
    """As in my" $"work: a quote parts each $ and % from the name that a shell would look up."""
    if _MARKS.match(path):  # PowerShell ends a word that starts with a quote at the next one
        path = "./" + path
    return _MARKS.sub(r'"\g<0>"', path)


def inert_literal(text: str | bytes) -> str:
    """A Python literal with nothing in it that a shell acts on between double quotes."""
    prefix, codes = ("b", list(text)) if isinstance(text, bytes) else ("", list(map(ord, text)))
    return f"{prefix}'{''.join(map(_inert, codes))}'"


def _inert(code: int) -> str:
    character = chr(code)
    if character == "'" or (character.isascii() and _ACTIVE.match(character)):
        return f"\\x{code:02x}"
    return ascii(character)[1:-1]
