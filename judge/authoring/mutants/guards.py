"""Variants of a reference that guard against division by zero, as sound solutions may."""

import ast

from judge.authoring.mutants.sites import Edit, Program, Site
from judge.authoring.mutants.syntax import called, plus

GUARD = 1e-8
MAX_VARIANTS = 8


def guarded(source: str) -> list[str]:
    """The source with every division guarded, and then with each one alone."""
    program = Program(source)
    divisions = [
        (site, site.node)
        for site in program.sites
        # Nobody guards a quotient that is cut to a whole number: 6 / 3 would become 1.
        if isinstance(site.node, ast.expr)
        and is_denominator(site)
        and not (site.grandparent and called(site.grandparent) in ("int", "floor", "ceil"))
    ]
    if not divisions:
        return []
    # A guard on a length matters least, so those are the first to be left out.
    divisions.sort(key=lambda division: called(division[1]) == "len")
    alone = [
        program.edited(Edit(site, "guard", plus(node, GUARD)))[1]
        for site, node in divisions[: MAX_VARIANTS - 1]
    ]
    for site, node in divisions:
        site.put(plus(node, GUARD))
    return [ast.unparse(program.tree), *alone] if len(alone) > 1 else alone


def is_denominator(site: Site) -> bool:
    """What a true division divides by, unless that is a plain number."""
    match site.parent:
        case ast.BinOp(_, ast.Div(), denominator) | ast.AugAssign(_, ast.Div(), denominator):
            return denominator is site.node and not isinstance(denominator, ast.Constant)
    return False
