"""The format of problem.toml."""

import ast
import keyword
import math
import sys
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from judge.errors import BoundsError, suggestion
from judge.problem import memory
from judge.problem.catalogue import DEFAULTS
from judge.problem.expressions import names_in
from judge.problem.tables import Table
from judge.supervisor import libraries
from judge.supervisor.wire import Budget
from judge.text import listed
from judge.values.base import Domain, Type
from judge.values.comparison import RESULT, Difference, Freedom, Rule
from judge.values.grammar import parse_type
from judge.values.scalars import Float, Nothing

FORMAT_VERSION = 2
_FLOAT_NOISE = 1e-12
_UNRULED_MARGIN = 1e-4  # for showing a result that a checker judges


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


def _dimension(given: Any) -> Any:
    if isinstance(given, str):
        return _expression(given)
    if type(given) is not int or given < 0:
        raise ValueError("a dimension is a size's name, an expression of sizes or a whole number")
    return given


def _with_numpy(packages: list[str]) -> list[str]:
    """The other libraries are built on it."""
    return sorted({"numpy", *packages}) if packages else []


def path_steps(path: str) -> tuple[str, ...]:
    """The indexes and keys of a path such as `result[0][*]`."""
    return tuple(path.replace("]", "").split("[")[1:])


Name = Annotated[str, AfterValidator(_identifier)]
Package = Literal["numpy", "pandas", "scipy", "torch"]
Seconds = Annotated[float, Field(gt=0, le=600)]


class Size(Table):
    min: int = Field(1, ge=0)
    max: int
    varies: bool = False  # each list has a length of its own

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min > self.max:
            raise ValueError("min is above max")
        return self


class Declaration(Table):
    type: Annotated[str, AfterValidator(_type)]
    description: str = ""
    shape: list[Annotated[Any, AfterValidator(_dimension)]] = Field(default=[])
    infinities: bool = False

    @property
    def domain(self) -> Domain:
        return Domain(infinities=self.infinities)

    @cached_property
    def tree(self) -> Type:
        return parse_type(self.type, self.shape, self.domain)

    @property
    def has_arrays(self) -> bool:
        return self.tree.has_arrays


class Argument(Declaration):
    min: int | float | None = None
    max: int | float | None = None
    choices: list[str | int] = Field(default=[])
    default: Any = None

    @property
    def domain(self) -> Domain:
        return Domain(self.min, self.max, tuple(self.choices), self.infinities)

    @property
    def has_default(self) -> bool:
        return self.default is not None

    @cached_property
    def default_value(self) -> Any:
        """TOML has no null, so "None" stands for it."""
        is_none = self.default == "None" and self.tree.holds(Nothing)
        return self.tree.validate(None if is_none else self.default, ("default",))

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max")
        if self.has_default:
            try:
                _ = self.default_value
            except BoundsError as error:
                raise ValueError(str(error)) from error
        return self


class Constraint(Table):
    text: str
    check: Annotated[str, AfterValidator(_expression)]


class Result(Declaration):
    decimals: int | None = Field(None, ge=0, le=9)
    tolerance: float | None = Field(None, gt=0, lt=1)
    rtol: float | None = Field(None, ge=0, lt=1)
    atol: float | None = Field(None, ge=0)
    up_to: dict[Annotated[str, Field(pattern=r"^result(\[(\*|\w+)\])*$")], Freedom] = Field({})
    any_shape: bool = False  # right answers differ in shape, so check.py judges that too

    @model_validator(mode="after")
    def _floats_have_at_most_one_rule(self) -> Self:
        if self._rules > (1 if self.tree.holds(Float) else 0):
            raise ValueError(
                "a result with floats takes one of 'decimals', 'tolerance', or 'rtol' with 'atol'; "
                "others take none"
            )
        return self

    @property
    def _rules(self) -> int:
        numpy_style = self.atol if self.rtol is None else self.rtol
        return sum(rule is not None for rule in (self.decimals, self.tolerance, numpy_style))

    @property
    def lacks_rule(self) -> bool:
        return self.tree.holds(Float) and not self._rules

    @cached_property
    def rule(self) -> Rule:
        freedoms = tuple((path_steps(path), freedom) for path, freedom in self.up_to.items())
        if self.decimals is not None:
            # Both neighbours of a tie are half a step away, give or take float noise.
            return Rule(self.step / 2, _FLOAT_NOISE, 1.0, self.decimals, freedoms)
        if self.tolerance is not None:
            return Rule(0.0, self.tolerance, 1.0, freedoms=freedoms)
        if self._rules:
            # NumPy's own defaults would let zeros pass for small values, so a missing one is 0.
            return Rule(self.atol or 0.0, self.rtol or 0.0, freedoms=freedoms)
        return Rule(freedoms=freedoms)

    @property
    def step(self) -> float:
        """The last decimal that is asked for, or else what a value of 1 may be off by."""
        return self.rule.margin(1.0) if self.decimals is None else 10.0**-self.decimals

    def compare(self, actual: Any, exact: Any) -> Difference | None:
        """The first difference, except that a lack of rounding counts only if all else is right."""
        difference = self.rule.compare(self.tree, actual, exact, RESULT)
        if difference and difference.fault == "rounding":
            return self.rule.scaled(1).compare(self.tree, actual, exact, RESULT) or difference
        return difference

    def as_asked(self, exact: Any) -> Any:
        """An exact value as a solution should return it."""
        return self.tree.map_floats(exact, self.rounded)

    def rounded(self, number: float) -> float:
        """To the decimals that are asked for, or to a digit more than the rule can tell apart."""
        if self.decimals is not None:
            return round(number, self.decimals) + 0.0
        digits = 2 - math.floor(math.log10(self.rule.margin(1.0) or _UNRULED_MARGIN))
        return float(f"{number:.{digits}g}")


class Limits(Table):
    cpu_seconds: Seconds = 2
    wall_seconds: Seconds = 10
    total_cpu_seconds: Seconds = 30
    total_wall_seconds: Seconds = 60
    memory_mb: int = Field(default=memory.DEFAULT_MB, ge=memory.MIN_MB, le=memory.MAX_MB)

    @property
    def budget(self) -> Budget:
        totals = (self.total_cpu_seconds, self.total_wall_seconds)
        return Budget(self.cpu_seconds, self.wall_seconds, *totals)


class Spec(Table):
    version: Literal[1, 2]
    title: str
    track: str = DEFAULTS["track"]
    order: float = 0
    keywords: list[str] = Field(default=[])
    difficulty: Literal["easy", "medium", "hard"] = DEFAULTS["difficulty"]
    function: Name | None = None
    defines: list[Name] = Field(default=[])
    allowed_imports: Annotated[list[Package], AfterValidator(_with_numpy)] = Field(
        default=["numpy"]
    )
    banned: list[Annotated[str, Field(pattern=r"^\w+(\.\w+)+$")]] = Field(default=[])
    no_loops: bool = False
    hints: list[str] = Field(default=[])
    sizes: dict[Name, Size] = Field(default={})
    arguments: dict[Name, Argument] = Field(min_length=1)
    constraints: list[Constraint] = Field(default=[])
    result: Result
    limits: Limits = Field(default_factory=Limits)

    @model_validator(mode="after")
    def _asks_for_one_thing(self) -> Self:
        if bool(self.function) == bool(self.defines):
            raise ValueError("give either 'function', or 'defines' with a driver.py")
        defaults = [argument.has_default for argument in self.arguments.values()]
        if defaults != sorted(defaults):
            raise ValueError("arguments: those with a default must come last")
        return self

    @model_validator(mode="after")
    def _sizes_are_declared(self) -> Self:
        shapes = {f"arguments.{name}": each.shape for name, each in self.arguments.items()}
        measured = {*self.arguments, *(each for shape in shapes.values() for each in shape)}
        for where, shape in (shapes | {"result": self.result.shape}).items():
            for name in (name for each in shape for name in sorted(names_in(str(each)))):
                if name not in {*self.sizes, *self.arguments}:
                    advice = suggestion(name, self.sizes) or " Declare it under [sizes]."
                    raise ValueError(f"{where}.shape: unknown size '{name}'.{advice}")
                if name not in measured:
                    cure = "Make it a whole dimension of some argument, or an int argument."
                    raise ValueError(f"{where}.shape: no input shows what '{name}' is. {cure}")
        return self

    @model_validator(mode="after")
    def _packages_are_allowed(self) -> Self:
        for function in self.banned:
            if function.partition(".")[0] not in {*self.allowed_imports, *sys.stdlib_module_names}:
                raise ValueError(f"banned: '{function}' is not in a package that can be imported")
        if self.has_arrays and "numpy" not in self.allowed_imports:
            raise ValueError("allowed_imports: a problem with arrays must allow numpy")
        return self

    @cached_property
    def has_arrays(self) -> bool:
        return any(each.has_arrays for each in (*self.arguments.values(), self.result))

    @property
    def importable(self) -> str:
        """What the student may import, in words."""
        return listed(["the standard library", *libraries.titles(self.allowed_imports)])

    @property
    def draws_inputs(self) -> bool:
        """Version 1 let a statement make promises that its bounds do not know of."""
        return self.version > 1

    @property
    def names(self) -> list[str]:
        """What the student defines."""
        return [self.function] if self.function else self.defines

    @property
    def parameters(self) -> list[str]:
        return [
            f"{name}: {each.tree}" + (f" = {each.default_value!r}" if each.has_default else "")
            for name, each in self.arguments.items()
        ]

    @property
    def signature(self) -> str:
        """Of the function that each case calls: the student's, or else the driver's."""
        return f"def {self.function or 'run'}({', '.join(self.parameters)}) -> {self.result.tree}:"
