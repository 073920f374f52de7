"""Guesses about a program's values, which spare mutants that would only crash or change nothing.

Names are not told apart by scope. A wrong guess costs one mutant or one useless run.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator

from judge.authoring.mutants.syntax import called, parameters, root

_ARRAY_LIBRARIES = {"numpy", "torch"}
_FLOAT_LIBRARIES = {*_ARRAY_LIBRARIES, "math", "statistics", "scipy"}
_SCALAR_TYPES = {"int", "float", "bool", "str", "None"}
_EXACT_TYPES = {"int", "bool", "str", "None", "list", "tuple", "set", "dict"}
_EXACT_TYPES |= {"Iterable", "Sequence", "Hashable"}
_COUNTS = {"len", "int", "range", "comb", "Counter", "count", "index", "bincount", "count_nonzero"}
_COUNTS |= {"argmax", "argmin", "argsort", "bisect_left", "bisect_right", "size", "numel"}
_SIZES = {"shape", "size", "ndim"}
_NEVER_NEGATIVE = {*_COUNTS, "abs", "exp", "sqrt", "dist", "hypot", "norm", "var", "std", "pstdev"}
_NEVER_NEGATIVE -= {"int", "range"}


class Facts:
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        self.modules: dict[str, str] = {}  # np: numpy
        self.origins: dict[str, str] = {}  # floor: math
        self.types: dict[str, set[str]] = {}  # each parameter's: the words of its annotation
        for node in nodes:
            match node:
                case ast.Import(aliases):
                    self.modules |= {a.asname or a.name.split(".")[0]: a.name for a in aliases}
                case ast.ImportFrom(str(module), aliases):
                    self.origins |= {alias.asname or alias.name: module for alias in aliases}
                case ast.FunctionDef():
                    self.types |= _types(node)
        library = {name: path.split(".")[0] for name, path in (self.modules | self.origins).items()}
        self.has_arrays = not _ARRAY_LIBRARIES.isdisjoint(library.values())
        self.has_tensors = "torch" in library.values()
        self.used = {node.id for node in nodes if isinstance(node, ast.Name)}

        self._floats = {"self"} | {name for name in library if library[name] in _FLOAT_LIBRARIES}
        self._floats |= {name for name, words in self.types.items() if not words <= _EXACT_TYPES}
        self._values: dict[str, list[ast.AST]] = defaultdict(list)
        for node in nodes:
            for name, value in _bindings(node):
                self._values[name].append(value)
        self._spread(self._floats, lambda name: any(map(self.may_hold_floats, self._values[name])))
        self._unsigned: set[str] = set()
        self._spread(
            self._unsigned,
            lambda name: (
                name not in self.types and all(map(self.is_never_negative, self._values[name]))
            ),
        )

    def _spread(self, names: set[str], belongs: Callable[[str], bool]) -> None:
        while more := set(filter(belongs, self._values.keys() - names)):
            names |= more

    def may_hold_floats(self, node: ast.AST) -> bool:
        match node:
            case ast.Constant(value):
                return isinstance(value, float)
            case ast.Name(name):
                return name in self._floats
            case ast.BinOp(op=ast.Div()):
                return True
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return False
            case ast.Call() if called(node) in _COUNTS:
                return False
            case ast.Attribute(attr=name) if name in _SIZES:
                return False
            case ast.Subscript(inner) | ast.ListComp(inner) | ast.GeneratorExp(inner):
                return self.may_hold_floats(inner)
        return any(map(self.may_hold_floats, ast.iter_child_nodes(node)))

    def is_never_negative(self, node: ast.AST) -> bool:
        match node:
            case ast.Compare() | ast.BinOp(_, ast.Pow(), ast.Constant(2)) | ast.List([]):
                return True
            case ast.Constant(int(value) | float(value)):
                return value >= 0
            case ast.Name(name):
                return name in self._unsigned
            case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Div(), right):
                return self.is_never_negative(left) and self.is_never_negative(right)
            case ast.Subscript(inner) | ast.ListComp(inner) | ast.GeneratorExp(inner):
                return self.is_never_negative(inner)
            case ast.Call() if called(node) in ("sum", "mean", "fmean", "round"):
                operand = self.operand(node)
                return operand is not None and self.is_never_negative(operand)
        return called(node) in _NEVER_NEGATIVE

    def is_list(self, node: ast.AST) -> bool:
        values = self._values.get(node.id, []) if isinstance(node, ast.Name) else [node]
        return any(isinstance(value, ast.List | ast.ListComp) for value in values)

    def is_scalar(self, node: ast.AST) -> bool:
        match node:
            case ast.Constant() | ast.Subscript(ast.Attribute(attr="shape")):
                return True
            case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
                return name in self.types and self.types[name] <= _SCALAR_TYPES
            case ast.BinOp(left, _, right):
                return self.is_scalar(left) and self.is_scalar(right)
            case ast.UnaryOp(_, operand):
                return self.is_scalar(operand)
        return called(node) == "len"

    def operand(self, node: ast.Call) -> ast.expr | None:
        """What a call works on: x in f(x), np.f(x) and x.f()."""
        if isinstance(node.func, ast.Attribute) and root(node.func) not in self.modules:
            return node.func.value
        return node.args[0] if node.args and not isinstance(node.args[0], ast.Starred) else None


def _types(function: ast.FunctionDef) -> dict[str, set[str]]:
    """Without an annotation, a parameter whose default is a number is taken for a float."""
    defaults = dict(zip(function.args.args[::-1], function.args.defaults[::-1], strict=False))
    types = {}
    for parameter in parameters(function):
        match parameter.annotation, defaults.get(parameter):
            case None, ast.Constant(int() | float()):
                words = {"float"}
            case None, _:
                words = {"Any"}
            case annotation, _:
                assert annotation
                words = {
                    node.id if isinstance(node, ast.Name) else str(node.value)
                    for node in ast.walk(annotation)
                    if isinstance(node, ast.Name | ast.Constant)
                }
        types[parameter.arg] = words
    return types


def _bindings(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each name that a node gives a value to, with that value."""
    match node:
        case ast.Assign(targets, value):
            for target in targets:
                yield from _unpacked(target, value)
        case ast.AugAssign(target, operator, value):
            # What the name held before is among its values already.
            yield root(target), ast.BinOp(ast.Constant(1), operator, value)
        case (
            ast.AnnAssign(target, _, ast.expr() as value)
            | ast.NamedExpr(target, value)
            | ast.For(target, value)
            | ast.comprehension(target, value)
            | ast.Call(ast.Attribute(target, "append" | "extend"), [value])
        ):
            yield from _unpacked(target, value)
        case ast.FunctionDef(name):
            yield from ((name, each) for each in ast.walk(node) if isinstance(each, ast.Return))


def _unpacked(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.AST]]:
    if not isinstance(target, ast.Tuple | ast.List):
        yield root(target), value
        return
    match value:
        case ast.Tuple(parts) | ast.Call(ast.Name("zip"), parts) if len(parts) == len(target.elts):
            values = parts
        case _:
            values = [value] * len(target.elts)
    for part, each in zip(target.elts, values, strict=True):
        yield from _unpacked(part, each)
