"""One statement often holds both a part of the answer and scratch work, which may fail.

These rewrite such a statement just before it runs, so that only the answer's part can fail it.
"""

import ast
import sys
from collections.abc import Callable

from judge.supervisor.loading.expressions import CHANGING_METHODS
from judge.supervisor.loading.references import Import, bound_name
from judge.supervisor.loading.statements import Visitor
from judge.supervisor.loading.usage import Usage

PART = "__part__"  # the function that `guard_parts` has each part evaluated by
_RECORDS = {"dict", "SimpleNamespace", "Namespace"}
_NEEDS_ITS_FRAME = {"dir", "eval", "exec", "locals", "vars", "__module__", "__qualname__"}


def drop_idle_imports(
    block: ast.stmt, wanted: set[str], must_stay: Callable[[Import], bool]
) -> None:
    """One block often holds many imports, of which the answer wants few."""
    if not isinstance(block, ast.Try | ast.If | ast.With):
        return
    imports = [each for each in block.body if isinstance(each, Import)]
    imported = {bound_name(alias) for each in imports for alias in each.names}
    if not (imports and wanted) or (isinstance(block, ast.Try) and not wanted <= imported):
        return  # the answer may ask whether the imports worked
    for each in reversed(block.body):
        usage = Usage({})
        Visitor(usage).visit(each)
        if (wanted - imported) & {name for name, _ in usage.changes}.union(usage.binds):
            wanted = wanted | _names(each, ast.Load)
    # In a `try`, an unused import can only do harm. Others run if they can.
    unused = imported - {"*"} - _names(block, ast.Load) if isinstance(block, ast.Try) else ()
    idle = {
        bound_name(alias)
        for each in imports
        for alias in each.names
        if not (must_stay(each) or bound_name(alias) in wanted)
        and (bound_name(alias) in unused or not _is_available(each, alias))
    }
    for each in imports:
        each.names = [alias for alias in each.names if bound_name(alias) not in idle]
    kept = []
    for each in block.body:
        if not idle.isdisjoint(_names(each, ast.Load)):
            idle |= _names(each, ast.Store) - wanted
        elif getattr(each, "names", True):
            kept.append(each)
    block.body = kept or [ast.copy_location(ast.Pass(), block)]


def drop_calls_of_missing_libraries(block: ast.stmt, is_missing: Callable[[str], bool]) -> None:
    """A loop that fills a table may also plot it."""
    if not isinstance(block, ast.For | ast.While | ast.If | ast.With):
        return
    for at, node in enumerate(block.body):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), method))):
                if is_missing(owner) and method not in CHANGING_METHODS:
                    block.body[at] = ast.copy_location(ast.Pass(), node)
            case _:
                drop_calls_of_missing_libraries(node, is_missing)


def guard_parts(node: ast.stmt) -> None:
    """Let each default, and each value among settings, fail alone, as a `device` often does."""
    match node:
        case ast.Assign([ast.Attribute() | ast.Subscript(slice=ast.Constant(str()))], value):
            node.value = _guarded(value, set())
        case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
            _guard_table(value, set())
        case ast.FunctionDef(args=signature):
            signature.defaults = [_guarded(each, set()) for each in signature.defaults]
            signature.kw_defaults = [
                each and _guarded(each, set()) for each in signature.kw_defaults
            ]
        case ast.ClassDef():
            _guard_class(node)


def _guard_table(table: ast.expr, members: set[str]) -> None:
    match table:
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            table.values = [_guarded(value, members) if key else value for key, value in pairs]
        case ast.Tuple(items):
            table.elts = [_guarded(item, members) for item in items]
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _RECORDS:
            for keyword in (each for each in table.keywords if each.arg):
                keyword.value = _guarded(keyword.value, members)


def _guard_class(node: ast.ClassDef) -> None:
    members: set[str] = set()
    for member in node.body:
        match member:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), value=ast.expr() as value
            ):
                member.value = _guarded(value, members)
                members.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                members.add(name)
            case ast.AnnAssign() | ast.Expr():
                pass
            case _:
                break  # it may bind anything
    if node.decorator_list and PART in _names(node, ast.Load) and not ast.get_docstring(node):
        # Or a dataclass would write one, and show each value in it.
        docstring = ast.copy_location(ast.Expr(ast.Constant(node.name)), node)
        node.body.insert(0, ast.fix_missing_locations(docstring))


def _guarded(value: ast.expr, members: set[str]) -> ast.expr:
    """As `PART(lambda a: value, a)`, since a function does not see its class's members."""
    read, inside = _names(value, ast.Load), ast.walk(value)
    is_movable = read.isdisjoint(_NEEDS_ITS_FRAME) and not any(
        isinstance(each, ast.Await | ast.Lambda | ast.NamedExpr) for each in inside
    )
    if not (read and is_movable) or isinstance(value, ast.Name | ast.Starred):
        return value
    _guard_table(value, members)
    passed = sorted(read & members)
    function = ast.Lambda(
        ast.arguments([], list(map(ast.arg, passed)), None, [], [], None, []), value
    )
    part, *arguments = (ast.Name(name, ast.Load()) for name in [PART, *passed])
    call = ast.Call(part, [function, *arguments], [])
    return ast.fix_missing_locations(ast.copy_location(call, value))


def _is_available(node: Import, alias: ast.alias) -> bool:
    package = (getattr(node, "module", None) or alias.name).partition(".")[0]
    return package in sys.modules or package in sys.stdlib_module_names


def _names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in names if isinstance(each.ctx, use)}
