"""Finding the usage of statements, and of the functions and classes that they define."""

import ast

from judge.supervisor.loading.expressions import ExpressionVisitor
from judge.supervisor.loading.references import (
    Import,
    bound_name,
    is_blank,
    part_of,
    root_of,
    stored_names,
)
from judge.supervisor.loading.usage import Usage

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Visitor(ExpressionVisitor):
    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit(node.value)
        for target in node.targets:
            self._assign(target, node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.usage.annotations.append(node.annotation)
        if node.value:
            self.visit(node.value)
            self._assign(node.target, node.value)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.generic_visit(node)
        if root := root_of(node.target):
            self.usage.reads.add(root)
            self.usage.adds_to.add(root[0])
        if isinstance(node.target, ast.Attribute):
            self.usage.adds_to.add(part_of(node.target))

    def visit_For(self, node: ast.For) -> None:
        self.usage.open_loops += 1
        self.visit_all([node.iter, node.target])
        for name in stored_names(node.target):
            self.usage.loop_variables.add(name)
            if origin := root_of(node.iter):
                self.usage.aliases[name] = origin
        self.visit_all([*node.body, *node.orelse])
        self.usage.open_loops -= 1

    def visit_While(self, node: ast.While) -> None:
        self.usage.open_loops += 1
        self.generic_visit(node)
        self.usage.open_loops -= 1

    def visit_Global(self, node: ast.Global) -> None:
        self.usage.declared_global.update(node.names)

    def visit_Nonlocal(self, node: ast.Nonlocal) -> None:
        self.usage.declared_nonlocal.update(node.names)

    def visit_Return(self, node: ast.Return) -> None:
        self.usage.returns += filter(None, [node.value])
        self.generic_visit(node)

    def visit_Import(self, node: Import) -> None:
        self.usage.imports.append(node)
        for alias in node.names:
            self.usage.bind(bound_name(alias), node)

    visit_ImportFrom = visit_Import

    def visit_MatchAs(self, node: ast.MatchAs | ast.MatchStar) -> None:
        self.generic_visit(node)
        if node.name:
            self.usage.bind(node.name, None)

    visit_MatchStar = visit_MatchAs

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        outer = set(self.usage.reads)
        self.generic_visit(node)
        self.usage.reads = outer | {read for read in self.usage.reads if read[0] != node.name}

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self._decorate(node.decorator_list)
        self.usage.functions.append((node.name, self.visit_Lambda(node)))
        self.usage.bind(node.name, node)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: Function) -> Usage:
        signature = node.args
        self.visit_all([*signature.defaults, *signature.kw_defaults])
        listed = [*signature.posonlyargs, *signature.args, *signature.kwonlyargs]
        parameters = list(filter(None, [*listed, signature.vararg, signature.kwarg]))
        self.usage.annotations += filter(None, (parameter.annotation for parameter in parameters))
        body = Usage({})
        Visitor(body).visit_all(
            [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        )
        names = [parameter.arg for parameter in parameters]
        body.parameters = dict(enumerate(names)) | {name: name for name in names}
        body.called_parameters = {call.name for call in body.calls}.intersection(names)
        for _, nested in body.functions:
            body.absorb(nested)
        body.changed_parameters = {name for name, _ in body.changes}.intersection(names)
        for call in body.calls:
            given = call.given.items()
            body.passed_on += [
                (each[0], call, at) for at, each in given if each and each[0] in names
            ]
        body.reads |= body.reads_later
        self.usage.remembers |= body.remembers or _remembers(signature, body)
        body.forget({*names, *body.binds} - body.declared_global)
        self.usage.reads_later |= body.reads
        self.usage.sets_later |= body.declared_global | body.sets_later
        self.usage.is_dynamic_later |= body.is_dynamic or body.is_dynamic_later
        return body

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._decorate(node.decorator_list)
        for base in node.bases:
            self._call(ast.Attribute(base, "__init_subclass__", ast.Load()), []).is_setup = True
        self._decorate([keyword.value for keyword in node.keywords])  # a metaclass
        members: set[str] = set()
        for statement in node.body:
            inner = Usage({})
            Visitor(inner).visit(statement)
            self.usage.reads_later |= inner.reads_later
            inner.forget(members)
            self.usage.absorb(inner)
            members.update(inner.binds)
            self.usage.annotations += inner.annotations
            decorators = [
                getattr(each, "id", "") for each in getattr(statement, "decorator_list", ())
            ]
            for name, body in inner.functions:
                if "staticmethod" not in decorators:
                    body.parameters = {
                        at - 1 if isinstance(at, int) else at: each
                        for at, each in body.parameters.items()
                    }
                is_constructor = name in ("__init__", "__new__", "__post_init__")
                self.usage.functions.append((node.name if is_constructor else "." + name, body))
        self.usage.bind(node.name, node)

    def _decorate(self, decorators: list[ast.expr]) -> None:
        for each in decorators:
            call = self.visit_Call(each) if isinstance(each, ast.Call) else self._call(each, [])
            call.is_statement = call.is_setup = True

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(value, ast.BinOp) and (root := root_of(target)):
            sides = (root_of(value.left), root_of(value.right))
            self.usage.adds_to.update(side[0] for side in sides if side and side[0] == root[0])
        if isinstance(target, ast.Name):
            origin = root_of(value)
            self.usage.bind(target.id, value)
            if origin:
                self.usage.aliases[target.id] = origin
            if isinstance(value, ast.Lambda):
                self.usage.functions.append((target.id, Visitor(Usage({})).visit_Lambda(value)))
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for each, item in zip(target.elts, value.elts, strict=False):
                self._assign(each, item)
            self.visit_all(target.elts[len(value.elts) :])
        else:
            self.visit(target)
            if is_blank(value) and (root := root_of(target)):
                self.usage.clears.add(root[1] if isinstance(target, ast.Attribute) else root[0])


def _remembers(signature: ast.arguments, body: Usage) -> bool:
    """Whether a call can leave a setting behind. A tally is none, unless an option may feed it."""
    positional = [*signature.posonlyargs, *signature.args]
    pairs = [
        *zip(reversed(positional), reversed(signature.defaults), strict=False),
        *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
    ]
    defaults = {parameter.arg: default for parameter, default in pairs if default}
    options = {name for name, default in defaults.items() if isinstance(default, ast.Constant)}
    lasting = body.declared_global | body.declared_nonlocal | (defaults.keys() - options)
    local = {*body.parameters.values(), *body.binds} - lasting
    written = {name for name, _ in body.changes}.union(body.binds) - local
    return bool(written if options or signature.kwarg else written - body.adds_to - body.clears)
