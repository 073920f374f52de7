"""The format of problem.toml."""

import ast
import keyword
import sys
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from judge.errors import ProblemError, suggestion
from judge.problem.files import read_toml
from judge.problem.types import parse_type

FORMAT_VERSION = 1


def _identifier(text: str) -> str:
    if not text.isidentifier() or keyword.iskeyword(text):
        raise ValueError(f"'{text}' is not a Python name")
    return text


def _type(text: str) -> str:
    parse_type(text)
    return text


def _expression(text: str) -> str:
    try:
        ast.parse(text.strip(), mode="eval")
    except SyntaxError as error:
        raise ValueError(f"this is not a Python expression ({error.msg})") from error
    return text.strip()


def path_steps(path: str) -> list[str]:
    """The indexes and keys of a path such as `result[0][*]`."""
    return path.replace("]", "").split("[")[1:]


Name = Annotated[str, AfterValidator(_identifier)]
TypeText = Annotated[str, AfterValidator(_type)]
Seconds = Annotated[float, Field(gt=0, le=600)]
Freedom = Literal["sign", "order", "relabelling"]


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


class Size(Table):
    min: int = Field(1, ge=0)
    max: int
    varies: bool = False  # each list has a length of its own


class Argument(Table):
    type: TypeText
    description: str = ""
    shape: list[str] = []
    min: int | float | None = None
    max: int | float | None = None
    choices: list[str | int] = []


class Constraint(Table):
    text: str
    check: Annotated[str, AfterValidator(_expression)]


class Result(Table):
    type: TypeText
    decimals: int | None = Field(None, ge=0, le=9)
    tolerance: float | None = Field(None, gt=0, lt=1)
    up_to: dict[Annotated[str, Field(pattern=r"^result(\[(\*|\w+)\])*$")], Freedom] = {}

    @model_validator(mode="after")
    def _floats_have_one_rule(self) -> Self:
        rules = (self.decimals is not None) + (self.tolerance is not None)
        if rules != ("float" in self.type):
            raise ValueError(
                "a result with floats needs either 'decimals' or 'tolerance'; others take neither"
            )
        return self

    @property
    def step(self) -> float:
        """The last decimal that is asked for, or else the tolerance."""
        return (self.tolerance or 0.0) if self.decimals is None else 10.0**-self.decimals


class Limits(Table):
    cpu_seconds: Seconds = 2
    wall_seconds: Seconds = 10
    total_cpu_seconds: Seconds = 30
    total_wall_seconds: Seconds = 60
    memory_mb: int = Field(default=512, ge=64, le=1024)


class Spec(Table):
    version: Literal[1]
    title: str
    track: str
    order: int = 0
    difficulty: Literal["easy", "medium", "hard"]
    function: Name
    allowed_imports: list[Literal["numpy"]] = ["numpy"]
    banned: list[Annotated[str, Field(pattern=r"^\w+(\.\w+)+$")]] = []
    hints: list[str] = []
    sizes: dict[Name, Size] = {}
    arguments: dict[Name, Argument] = Field(min_length=1)
    constraints: list[Constraint] = []
    result: Result
    limits: Limits = Field(default_factory=Limits)

    @model_validator(mode="after")
    def _names_are_declared(self) -> Self:
        for name, argument in self.arguments.items():
            for size in argument.shape:
                if size not in self.sizes:
                    advice = suggestion(size, self.sizes) or " Declare it under [sizes]."
                    raise ValueError(f"arguments.{name}.shape: unknown size '{size}'.{advice}")
        for function in self.banned:
            if function.partition(".")[0] not in {*self.allowed_imports, *sys.stdlib_module_names}:
                raise ValueError(f"banned: '{function}' is not in a package that can be imported")
        return self

    @property
    def signature(self) -> str:
        parameters = ", ".join(f"{name}: {value.type}" for name, value in self.arguments.items())
        return f"def {self.function}({parameters}) -> {self.result.type}:"


Model = TypeVar("Model", bound=Table)


def read_table(path: Path, model: type[Model]) -> Model:
    table = read_toml(path)
    if isinstance(version := table.get("version"), int) and version > FORMAT_VERSION:
        raise ProblemError(f"{path}: format version {version} needs a newer mljudge.")
    try:
        return model.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing":
            cause = "this key is missing"
        message = ": ".join(filter(None, (str(path), place, cause)))
        raise ProblemError(message if message.endswith((".", "?")) else message + ".") from error
