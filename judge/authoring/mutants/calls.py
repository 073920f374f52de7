"""Plain changes in the use of a library: axes, reductions, products, copies and sorting."""

import ast
from collections.abc import Iterator

from judge.authoring.mutants.facts import Facts
from judge.authoring.mutants.sites import Edit, Program, Site
from judge.authoring.mutants.syntax import block, call, called, replaced

_Variants = Iterator[tuple[str, ast.AST]]

_PAIRS = {
    "max": "min",
    "amax": "amin",
    "argmax": "argmin",
    "maximum": "minimum",
    "sum": "mean",
    "any": "all",
    "floor": "ceil",
    "var": "std",
    "pstdev": "stdev",
    "pvariance": "variance",
    "tril": "triu",
    "zeros": "ones",
    "zeros_like": "ones_like",
    "bisect_left": "bisect_right",
}
_SWAPS = _PAIRS | {second: first for first, second in _PAIRS.items()}
_SWAPS |= {"log2": "log", "log1p": "log", "expm1": "exp"}
_AXES = ("axis", "dim")
_REDUCTIONS = {"sum", "mean", "max", "min", "argmax", "argmin", "any", "all", "var", "std", "prod"}
_FORGOTTEN = {
    "transpose": ("transpose", "swapaxes", "moveaxis", "permute", "t"),
    "copy": ("copy", "deepcopy", "clone", "detach"),
    "step": ("abs", "sqrt", "clip", "clamp", "clamp_min", "clamp_max", "maximum", "minimum"),
}
_BACKWARDS = ast.Slice(step=ast.Constant(-1))


def call_changes(program: Program, facts: Facts) -> Iterator[Edit]:
    for site in program.sites:
        variants = [*_forgotten(site, facts), *_products(site.node, facts), *_ties(site.node)]
        if isinstance(site.node, ast.Call):
            yield from _swaps(site, site.node, facts)
            variants += [*_options(site.node, facts), *_orders(site.node, facts)]
        yield from (Edit(site, kind, replacement) for kind, replacement in variants)


def _swaps(site: Site, node: ast.Call, facts: Facts) -> Iterator[Edit]:
    match node.func:
        case ast.Attribute(_, name) if name in _SWAPS:
            yield Edit(site, name, replaced(node, func=replaced(node.func, attr=_SWAPS[name])))
        case ast.Name("sum") if len(node.args) == 1:
            yield Edit(site, "sum", call("fmean", *node.args), "from statistics import fmean")
        case ast.Name("fmean" | "mean") | ast.Attribute(_, "fmean") if len(node.args) == 1:
            yield Edit(site, "mean", call("sum", *node.args))
        case ast.Name(name) if name in _SWAPS and name in facts.origins:
            preamble = f"from {facts.origins[name]} import {_SWAPS[name]}"
            yield Edit(site, name, replaced(node, func=ast.Name(_SWAPS[name])), preamble)


def _options(node: ast.Call, facts: Facts) -> _Variants:
    """Options that are written as constants also change as every constant does."""
    given = {keyword.arg: keyword.value for keyword in node.keywords}
    for name in _AXES:
        if name not in given:
            continue
        # Tensors refuse `keepdim` without `dim`.
        yield "no axis", _without(node, name, "keepdim")
        match given[name]:
            case ast.Tuple(axes):
                yield from (("axis", _with(node, name, axis)) for axis in axes)
            case ast.Name() | ast.Attribute():
                yield from (("axis", _with(node, name, ast.Constant(axis))) for axis in (0, -1))
    if called(node) in _REDUCTIONS and isinstance(node.func, ast.Attribute):
        data = [argument for argument in node.args[:1] if argument is facts.operand(node)]
        if len(node.args) == len(data) + 1:
            yield "no axis", replaced(_without(node, "keepdim"), args=data)
    for name in ("keepdims", "keepdim", "ddof", "correction", "unbiased"):
        if name in given and not isinstance(given[name], ast.Constant):
            yield name, _without(node, name)
    if called(node) in ("var", "std") and given.keys().isdisjoint(
        ("ddof", "correction", "unbiased")
    ):
        name, other = ("correction", 0) if facts.has_tensors else ("ddof", 1)
        yield "ddof", _with(node, name, ast.Constant(other))


def _forgotten(site: Site, facts: Facts) -> _Variants:
    match site.node:
        case ast.Attribute(value, "T" | "mT", ast.Load()):
            yield "transpose", value
        case ast.Subscript(value, ast.Slice(None, None, None), ast.Load()):
            yield "copy", value
        case ast.Call(ast.Name("list" | "dict"), [ast.Name() | ast.Attribute() as value], []):
            yield "copy", value
        case ast.Call(ast.Attribute(_, "array") as function, [ast.Name(name), *_]) as node:
            # A list is copied either way.
            if name in facts.types and "list" not in facts.types[name]:
                yield "copy", replaced(node, func=replaced(function, attr="asarray"))
        case ast.Call(ast.Name("max" | "min"), [first, second], []):
            yield from (("step", each) for each in (first, second) if not _is_starred(each))
        case ast.Call() as node if operand := facts.operand(node):
            yield from ((kind, operand) for kind in _FORGOTTEN if called(node) in _FORGOTTEN[kind])


def _products(node: ast.AST, facts: Facts) -> _Variants:
    match node:
        case ast.BinOp(left, ast.Mult(), right) if facts.has_arrays:
            if all(
                facts.may_hold_floats(x) and not facts.is_scalar(x) and not facts.is_list(x)
                for x in (left, right)
            ):
                yield "matrix product", ast.BinOp(left, ast.MatMult(), right)
        case ast.BinOp(left, ast.MatMult(), right):
            yield "factors swapped", ast.BinOp(right, ast.MatMult(), left)
        case ast.Call(ast.Attribute(_, "dot" | "matmul" | "mm" | "bmm" | "outer"), [*_, right]):
            if (first := facts.operand(node)) and not _is_starred(right):
                yield "elementwise product", ast.BinOp(first, ast.Mult(), right)
        case ast.Expr(ast.Call(ast.Attribute(ast.Attribute(_, "add"), "at"), [array, at, value])):
            yield "repeats added once", ast.AugAssign(ast.Subscript(array, at), ast.Add(), value)


def _orders(node: ast.Call, facts: Facts) -> _Variants:
    name, operand = called(node), facts.operand(node)
    given = {keyword.arg for keyword in node.keywords}
    if name not in ("sorted", "sort", "argsort") or not operand:
        return
    yield from (("unstable", _without(node, each)) for each in ("kind", "stable") if each in given)
    is_method = operand not in node.args
    if name == "sorted":
        yield "unsorted", ast.List([ast.Starred(operand)])
    if name == "sorted" or (name == "sort" and is_method and not facts.has_tensors):
        if "reverse" not in given and (name == "sorted" or "key" in given or not facts.has_arrays):
            yield "order", _with(node, "reverse", ast.Constant(True))
    elif facts.has_tensors and "descending" not in given:
        yield "order", _with(node, "descending", ast.Constant(True))
    elif not facts.has_tensors:
        yield "order", _flipped(node, facts)
    if name == "argsort":
        # Sorting the other way and then flipping puts equal items last to first.
        negated = ast.UnaryOp(ast.USub(), operand)
        if is_method:
            opposite = replaced(node, func=replaced(node.func, value=negated))
        else:
            opposite = replaced(node, args=[negated, *node.args[1:]])
        yield "ties", _flipped(opposite, facts)


def _ties(node: ast.AST) -> _Variants:
    """Python keeps the first of items with equal keys, so it is given them backwards."""
    match node:
        case ast.Call(ast.Name("sorted" | "max" | "min"), [items]) if _has_key(node):
            listed = items if _is_starred(items) else ast.Starred(items)
            yield "ties", replaced(node, args=[ast.Subscript(ast.List([listed]), _BACKWARDS)])
        case ast.Expr(ast.Call(ast.Attribute(items, "sort")) as sort) if _has_key(sort):
            yield "ties", block(ast.Expr(ast.Call(ast.Attribute(items, "reverse"), [], [])), node)


def _flipped(node: ast.expr, facts: Facts) -> ast.expr:
    if facts.has_tensors:
        return ast.Call(ast.Attribute(node, "flip"), [ast.Constant(-1)], [])
    return ast.Subscript(node, ast.Tuple([ast.Constant(...), _BACKWARDS]))


def _has_key(node: ast.Call) -> bool:
    return any(keyword.arg == "key" for keyword in node.keywords)


def _is_starred(node: ast.expr) -> bool:
    return isinstance(node, ast.Starred)


def _without(node: ast.Call, *names: str) -> ast.Call:
    return replaced(node, keywords=[each for each in node.keywords if each.arg not in names])


def _with(node: ast.Call, name: str, value: ast.expr) -> ast.Call:
    return replaced(node, keywords=[*_without(node, name).keywords, ast.keyword(name, value)])
