"""Plain changes of one operator, constant, name or statement."""

import ast
from collections.abc import Iterator

from judge.authoring.mutants.facts import Facts
from judge.authoring.mutants.sites import Edit, Program, Site
from judge.authoring.mutants.syntax import assign

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div,),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.MatMult: (ast.Mult,),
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
    ast.Raise,
)


def changes(program: Program, facts: Facts) -> Iterator[Edit]:
    partners = _partners(program.tree)
    for site in program.sites:
        for kind, replacement in _variants(site.node, partners):
            yield Edit(site, kind, replacement)
    yield from _assignments(program.sites, facts)


def _variants(node: ast.AST, partners: dict[str, str]) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(node, _DROPPABLE):
        yield f"without {type(node).__name__}", ast.Pass()
    match node:
        case ast.operator() | ast.boolop() | ast.cmpop():
            yield from ((other.__name__, other()) for other in _OPERATORS.get(type(node), ()))
        case ast.UnaryOp(ast.USub() | ast.Not(), operand) | ast.Call(ast.Name("abs"), [operand]):
            yield "sign", operand
        case ast.Constant(bool(value)):
            yield "flag", ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield "one more", ast.Constant(value + 1)
            yield "one less", ast.Constant(value - 1)
        case ast.Name(name, ast.Load()) if name in partners:
            yield "name", ast.Name(partners[name])


def _assignments(sites: list[Site], facts: Facts) -> Iterator[Edit]:
    """`=` for `+=` and back, and an array updated in place or not."""
    bound: set[_Variable] = set()
    for site in sites:
        match site.node:
            case ast.AugAssign(target, operator, value):
                yield Edit(site, "overwritten", assign(target, value))
                if _is_callers_array(target, site, bound, facts):
                    yield Edit(site, "in place", assign(target, ast.BinOp(target, operator, value)))
            case ast.Assign([ast.Name() | ast.Attribute() as target], value):
                match value:
                    case ast.Constant(None | bool() | str()):
                        continue
                    case ast.BinOp(left, operator, right) if _key(left, site) == _key(target, site):
                        if _is_callers_array(target, site, bound, facts):
                            yield Edit(site, "in place", ast.AugAssign(target, operator, right))
                    case _ if _key(target, site) in bound:
                        yield Edit(site, "accumulated", ast.AugAssign(target, ast.Add(), value))
                bound.add(_key(target, site))


_Variable = tuple[ast.FunctionDef | None, str]


def _key(target: ast.expr, site: Site) -> _Variable:
    """A name belongs to its function, while methods share an attribute."""
    return site.function if isinstance(target, ast.Name) else None, ast.unparse(target)


def _is_callers_array(target: ast.expr, site: Site, bound: set[_Variable], facts: Facts) -> bool:
    """A name that no assignment has bound is a parameter, or an item of what a loop reads."""
    return (
        facts.has_arrays
        and isinstance(target, ast.Name)
        and _key(target, site) not in bound
        and not facts.is_scalar(target)
    )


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
