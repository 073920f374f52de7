"""Inserted slips: steps that look harmless, and that show only on particular inputs."""

import ast
from collections.abc import Iterator

from judge.authoring.mutants.facts import Facts
from judge.authoring.mutants.guards import is_denominator
from judge.authoring.mutants.preamble import definition
from judge.authoring.mutants.sites import Edit, Program, Site
from judge.authoring.mutants.syntax import assign, block, call, called, parameters, plus

# A function of the prelude, and the numbers that it takes after the value.
_Slip = tuple[str, *tuple[float, ...]]

_MAGNITUDES = (10, 1000, 10**6, 10**9)
_PRECISION: list[_Slip] = [("_as_float32",), ("_as_int",), *(("_rounded", n) for n in (2, 4, 6))]
_CEILINGS: list[_Slip] = [("_at_most", limit) for limit in (1, *_MAGNITUDES)]
_FLOORS: list[_Slip] = [("_absolute",), *(("_at_least", -limit) for limit in (0, *_MAGNITUDES))]
_LABELS: list[_Slip] = [("_absolute",), *(("_at_most", limit) for limit in _MAGNITUDES[:-1])]
_ANSWERS: list[_Slip] = [("_at_most", 1), ("_at_most", 1000)]
_SIGNED_ANSWERS: list[_Slip] = [("_at_least", limit) for limit in (0, -1, -1000)]
_EXPONENTS: list[_Slip] = [("_within", limit) for limit in (10, 15, 30, 100)]
_WRAPS: list[_Slip] = [("_wrapped", bits) for bits in (8, 16, 32)]
_ZEROS: list[_Slip] = [("_zero_below", tolerance) for tolerance in (1e-8, 1e-6, 1e-4)]
_REPEATS: list[_Slip] = [("_distinct",), ("_without_rare", 1000), ("_without_rare", 10_000)]
_CUT_OFFS: list[_Slip] = [("_first", count) for count in (100, 1000, 10_000)]
_EPSILONS = (1e-6, 1e-4)
_LOGS_AND_ROOTS = ("log", "log2", "log10", "sqrt", "rsqrt")
_COMPUTED = (ast.BinOp, ast.UnaryOp, ast.Call, ast.IfExp)
# Their results are not numbers, or are only an argument in another form.
_CONVERSIONS = {"array", "asarray", "tensor", "tolist", "float", "list", "set", "range", "zip"}
_CONVERSIONS |= {"defaultdict", "zeros", "ones", "zeros_like", "ones_like", "reshape", "round"}
_CONVERSIONS |= {"stack", "column_stack", "concatenate", "cat", "copy", "clone", "transpose"}


def slips(program: Program, facts: Facts) -> Iterator[Edit]:
    started = set()
    for site in program.sites:
        if not site.function:
            continue
        if site.parent is site.function and site.field == "body" and site.function not in started:
            started.add(site.function)
            # A helper's arguments are its caller's intermediate values.
            if site.function.name not in facts.used:
                yield from _arguments(site, site.function, facts)
        match site.node:
            case ast.AugAssign(target, operator, value) if not facts.may_hold_floats(site.node):
                total = ast.BinOp(target, operator, value)
                for slip in _WRAPS:
                    yield _edit(site, slip, assign(target, _applied(slip, total)))
            case ast.expr() as node:
                yield from _epsilons(site, node, facts)
                yield from _equalities(site, node)
                yield from _expanded_squares(site, node)
                for slip in _value_slips(site, node, facts):
                    yield _edit(site, slip, _applied(slip, node))


def _applied(slip: _Slip, value: ast.expr) -> ast.expr:
    return call(slip[0], value, *slip[1:])


def _edit(site: Site, slip: _Slip, replacement: ast.AST) -> Edit:
    return Edit(site, slip, replacement, definition(slip[0]))


def _arguments(site: Site, function: ast.FunctionDef, facts: Facts) -> Iterator[Edit]:
    """`site` is the function's first statement."""
    sequences: list[ast.expr] = []
    for parameter in parameters(function):
        name = ast.Name(parameter.arg)
        possible = []
        if facts.may_hold_floats(name):
            possible += _PRECISION + _CEILINGS + _FLOORS
        elif "int" in facts.types[name.id]:
            possible += _LABELS
        if not facts.is_scalar(name):
            sequences.append(name)
            possible += _REPEATS
        for slip in possible:
            edit = _edit(site, slip, block(assign(name, _applied(slip, name)), site.statement))
            # Precision is lost most often in the arguments, so those slips get their own share.
            yield edit._replace(kind=("argument", slip)) if slip in _PRECISION else edit
    for slip in _CUT_OFFS if sequences else ():
        cut = [_applied(slip, name) for name in sequences]
        pair = (ast.Tuple(sequences), ast.Tuple(cut)) if cut[1:] else (sequences[0], cut[0])
        yield _edit(site, slip, block(assign(*pair), site.statement))


def _value_slips(site: Site, node: ast.expr, facts: Facts) -> Iterator[_Slip]:
    has_floats = facts.may_hold_floats(node)
    if has_floats and _is_tested_for_zero(site) and not facts.is_list(node):
        yield from _ZEROS
    if _is_operand_of(site, facts, "exp"):
        yield from _EXPONENTS
    if _is_operand_of(site, facts, "sorted") and isinstance(node, ast.Name | ast.ListComp):
        yield ("_distinct",)
    if not isinstance(node, _COMPUTED) or called(node) in _CONVERSIONS:
        return
    is_signed = not facts.is_never_negative(node)
    if not has_floats:
        if _is_step(site) or called(node) in ("sum", "len") or _is_product(node):
            yield from _WRAPS
    elif _is_step(site) or is_denominator(site) or _is_operand_of(site, facts, *_LOGS_AND_ROOTS):
        yield from _PRECISION + _CEILINGS + (_FLOORS if is_signed else [])
    elif _is_operand_of(site, facts, "round", "float", "tolist"):
        # This is the answer, which may be rounded but not clipped.
        yield from _ANSWERS + (_SIGNED_ANSWERS if is_signed else [])


def _epsilons(site: Site, node: ast.expr, facts: Facts) -> Iterator[Edit]:
    match site.parent:
        case _ if is_denominator(site):
            place = "denominator"
        case ast.BinOp(base, ast.Pow(), ast.Constant(0.5)) if base is node:
            place = "sqrt"
        case _ if _is_operand_of(site, facts, *_LOGS_AND_ROOTS):
            place = called(site.parent)
        case _:
            return
    yield from (Edit(site, (place, epsilon), plus(node, epsilon)) for epsilon in _EPSILONS)


def _equalities(site: Site, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Compare(_, _, [ast.Constant(str() | None | 0)]):
            pass
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as test], [right]) if called(left) != "len":
            name = "_is_close" if isinstance(test, ast.Eq) else "_is_far"
            yield Edit(site, "isclose", call(name, left, right), definition(name))


def _expanded_squares(site: Site, node: ast.expr) -> Iterator[Edit]:
    """As in a variance in one pass, which cancels away its digits when the mean is large."""
    match node:
        case ast.BinOp(ast.BinOp(first, ast.Sub(), second), ast.Pow(), ast.Constant(2)):
            name = "_expanded_square"
            for share in (1, 0.3, 0.05):
                yield Edit(site, (name, share), call(name, first, second, share), definition(name))


def _is_step(site: Site) -> bool:
    """A value that is named, returned, or collected as one item among many."""
    match site.parent:
        case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Return() | ast.DictComp():
            return site.field == "value"
        case ast.ListComp() | ast.GeneratorExp():
            return True
    return called(site.parent) == "append" and site.field == "args"


def _is_product(node: ast.expr) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Pow)


def _is_operand_of(site: Site, facts: Facts, *functions: str) -> bool:
    user = site.grandparent if isinstance(site.parent, ast.Attribute) else site.parent
    return (
        isinstance(user, ast.Call)
        and called(user) in functions
        and facts.operand(user) is site.node
    )


def _is_tested_for_zero(site: Site) -> bool:
    match site.parent:
        case ast.Compare(left, [_], [ast.Constant(0)]):
            return left is site.node
        case ast.BoolOp([*tested, _]):
            return site.node in tested
        case ast.UnaryOp(ast.Not()):
            return True
    return site.field in ("test", "ifs")
