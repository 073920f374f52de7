"""The names, and the parts of what they hold, that an expression refers to."""

import ast

# A part of what a name holds: one of these, an attribute as ".x", or a string key as "[x".
WHOLE, CALLED, NO_PART = "*", "()", ""
Reference = tuple[str, str]  # a name and a part
SELF = -1  # the position of a method's own object among its arguments

# What these return is, or holds, a part of what they were given.
_VIEWING_METHODS = {"get", "setdefault", "values", "items"}
_VIEWING_FUNCTIONS = {"enumerate", "zip", "reversed", "vars", "getattr", "type"}

Import = ast.Import | ast.ImportFrom


class Call:
    def __init__(self, name: str, owner: Reference | None = None) -> None:
        self.name = name  # of the function, or of the method as ".x"
        self.owner = owner  # whose method it is
        self.arguments: dict[int | str, Reference | None] = {}  # by position or keyword
        self.is_statement = False  # its result is dropped, so it is made for its effect
        self.is_setup = False  # a decorator, or a bare `reset()`: it tries nothing out

    @property
    def given(self) -> dict[int | str, Reference | None]:
        return {SELF: self.owner} | self.arguments


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def root_of(node: ast.expr) -> Reference | None:
    """The name, and the part of it, that an expression such as `table["a"][0].rows` lies in."""
    part = WHOLE
    while True:
        match node:
            case ast.Name(name):
                return name, part
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return None  # a copy
            case ast.Attribute(value) | ast.Subscript(value) as step:
                node, part = value, part_of(step)
            case ast.Call(ast.Attribute(value, method)) if method in _VIEWING_METHODS:
                node, part = value, WHOLE
            case ast.Call(ast.Name(function), [first, *_]) if function in _VIEWING_FUNCTIONS:
                node, part = first, WHOLE
            case ast.Call(ast.Name("getcontext") | ast.Attribute(attr="getcontext") as getter):
                node = getter
            case _:
                return None


def part_of(node: ast.Attribute | ast.Subscript) -> str:
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    key = string_in(node.slice)
    return WHOLE if key is None else "[" + key


def string_in(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def stored_names(target: ast.expr) -> list[str]:
    names = (node for node in ast.walk(target) if isinstance(node, ast.Name))
    return [node.id for node in names if isinstance(node.ctx, ast.Store)]


def is_blank(value: ast.AST | None) -> bool:
    """Whether it is what a tally or a collection starts from."""
    match value:
        case ast.Constant(None | 0) | ast.List([]) | ast.Dict([]):
            return True
        case ast.Call(ast.Name("dict" | "list" | "set" | "Counter"), [], []):
            return True
    return False
