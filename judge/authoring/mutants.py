"""Small wrong variations of a reference solution."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div,),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitAnd: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_DROPPABLE = (
    ast.Assign,
    ast.AugAssign,
    ast.Expr,
    ast.If,
    ast.For,
    ast.While,
    ast.Break,
    ast.Continue,
)


class Mutant(NamedTuple):
    line: int
    change: str  # the changed statement: its name in equivalent_mutants.toml
    source: str


def mutants(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    partners = _partners(tree)
    found = {}
    for node, slot, statement in list(_sites(tree, None)):
        for variant in _variants(node, partners):
            dropped = isinstance(variant, ast.Pass)
            slot.put(variant)
            changed = _first_line(variant if node is statement else statement)
            change = f"without: {_first_line(node)}" if dropped else changed
            mutated = ast.unparse(tree)
            found[mutated] = Mutant(statement.lineno, change, mutated)
            slot.put(node)
    found.pop(ast.unparse(tree), None)
    return list(found.values())


class _Slot(NamedTuple):
    parent: ast.AST
    field: str
    position: int | None

    def put(self, node: ast.AST) -> None:
        if self.position is None:
            setattr(self.parent, self.field, node)
        else:
            getattr(self.parent, self.field)[self.position] = node


def _sites(
    parent: ast.AST, statement: ast.stmt | None
) -> Iterator[tuple[ast.AST, _Slot, ast.stmt]]:
    for field, value in ast.iter_fields(parent):
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for position, node in children:
            if (
                isinstance(node, ast.AST)
                and field not in ("annotation", "returns")
                and not _is_inert(node)
            ):
                owner = node if isinstance(node, ast.stmt) else statement
                assert owner
                yield node, _Slot(parent, field, position), owner
                yield from _sites(node, owner)


def _is_inert(node: ast.AST) -> bool:
    """Code that the judge never runs, or whose change is nearly always harmless."""
    match node:
        case ast.Expr(ast.Constant()) | ast.keyword("strict") | ast.Assert() | ast.Raise():
            return True
        case ast.If(ast.Compare(ast.Name("__name__"))) | ast.Call(ast.Name("len"), [ast.Name()]):
            return True
    return False


def _variants(node: ast.AST, partners: dict[str, str]) -> Iterator[ast.AST]:
    if isinstance(node, _DROPPABLE):
        yield ast.Pass()
    match node:
        case ast.operator() | ast.boolop() | ast.cmpop():
            yield from (other() for other in _OPERATORS.get(type(node), ()))
        case ast.UnaryOp(ast.USub() | ast.Not(), operand) | ast.Call(ast.Name("abs"), [operand]):
            yield copy.deepcopy(operand)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(name, ast.Load()) if name in partners:
            yield ast.Name(partners[name], ast.Load())


def _partners(tree: ast.AST) -> dict[str, str]:
    """Names that are easily swapped: each maps to the next one bound in the same place."""
    partners = dict(_OPPOSITES)
    for node in ast.walk(tree):
        match node:
            case ast.arguments(args=parameters):
                names = [parameter.arg for parameter in parameters]
            case ast.Tuple(targets, ast.Store()) | ast.Assign(targets):
                names = [target.id for target in targets if isinstance(target, ast.Name)]
            case _:
                continue
        names = [name for name in names if name != "_"]
        if len(names) > 1:
            partners.update(zip(names, names[1:] + names[:1], strict=True))
    return partners


def _first_line(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]
