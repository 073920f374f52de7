"""Reading the text files of a problem folder."""

from pathlib import Path
from typing import Any

import rtoml

from judge.errors import ProblemError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ProblemError("this is not UTF-8 text. Save it as UTF-8.", path) from error
    except OSError as error:
        raise ProblemError(f"{error.strerror}.", path) from error


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return rtoml.loads(read_text(path))
    except rtoml.TomlParsingError as error:
        lines = str(error).strip().splitlines()
        words = [line for line in lines if "|" not in line]  # without its drawing of the line
        raise ProblemError(f"{': '.join(words)}.", path) from error
