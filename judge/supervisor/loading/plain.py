"""Most files hold only definitions that cannot fail. Those run whole, with no analysis."""

import ast
import builtins
import sys
from types import CodeType

from judge.supervisor import loops
from judge.supervisor.loading.left_out import Passage
from judge.supervisor.loading.parsing import NOT_PYTHON, is_main_guard
from judge.supervisor.loading.references import bound_name
from judge.supervisor.loading.running import annotation_flags
from judge.supervisor.units import Unit


def compile_if_plain(unit: Unit, names: tuple[str, ...]) -> tuple[CodeType, list[Passage]] | None:
    """The code, and its main guard if it has one."""
    if b"# %" in unit.source:  # Colab may have turned a later definition into comments
        return None
    try:
        tree, guards = ast.parse(unit.source, unit.name), []
        match tree.body:
            case [*_, ast.If(test, _, []) as guard] if is_main_guard(test):
                guards.append((unit.name, guard.lineno, guard.end_lineno or guard.lineno))
                tree.body.pop()
        if not all(map(_cannot_fail, tree.body)):
            return None
        bound = [name for node in tree.body for name in _bound_by(node)]
        defined = {getattr(node, "name", "") for node in tree.body}
        hides_a_builtin = any(hasattr(builtins, name) for name in set(bound) - defined)
        if len(set(bound)) < len(bound) or hides_a_builtin or not defined.issuperset(names):
            return None
        tree = loops.marked(tree)
        return compile(tree, unit.name, "exec", annotation_flags(), dont_inherit=True), guards
    except NOT_PYTHON:
        return None


def _cannot_fail(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.Assign([ast.Name()], ast.Constant()):
            return True
        case ast.FunctionDef(args=signature, decorator_list=[]):
            defaults = [*signature.defaults, *filter(None, signature.kw_defaults)]
            return all(isinstance(default, ast.Constant) for default in defaults)
        case ast.ClassDef(bases=[], keywords=[], decorator_list=[]):
            return all(map(_cannot_fail, node.body))
        case ast.Import(aliases):
            return all(alias.name in sys.modules for alias in aliases)
        case ast.ImportFrom(str(name), aliases, 0) if name in sys.modules:
            return all(alias.name in vars(sys.modules[name]) for alias in aliases)
    return False


def _bound_by(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return [name]
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return list(map(bound_name, aliases))
    return []
