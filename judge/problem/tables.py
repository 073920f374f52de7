"""TOML files as strict models, with one clear message for whatever is wrong in them."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from judge.errors import ProblemError, suggestion
from judge.problem.files import read_toml


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, table: Any) -> Any:
        for key in table if isinstance(table, dict) else ():
            if key not in cls.model_fields:
                known = f" The keys here are: {', '.join(cls.model_fields)}."
                advice = suggestion(key, cls.model_fields) or known
                raise ValueError(f"unknown key '{key}'.{advice}")
        return table


Model = TypeVar("Model", bound=Table)


def read_table(path: Path, model: type[Model], newest_version: int = 1) -> Model:
    table = read_toml(path)
    require_known_version(path, table, newest_version)
    return validated(path, model, table)


def validated(path: Path, model: type[Model], table: Any, *keys: str) -> Model:
    """`keys` lead to the table within its file."""
    try:
        return model.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in (*keys, *first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing":
            cause = "this key is missing"
        message = ": ".join(filter(None, (place, cause)))
        raise ProblemError(
            message if message.endswith((".", "?")) else message + ".", path
        ) from error


def require_known_version(path: Path, content: dict[str, Any], newest: int) -> None:
    if isinstance(version := content.get("version"), int) and version > newest:
        raise ProblemError(f"format version {version} needs a newer mljudge.", path)
