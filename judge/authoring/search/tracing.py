"""Running the reference so that it tells how extreme each of its intermediate values became."""

import ast
import inspect
import pickle
from collections.abc import Sequence
from itertools import count

from judge.authoring.mutants.syntax import parameters
from judge.authoring.oracle import patient
from judge.authoring.search import recorder
from judge.authoring.solutions import Solution
from judge.errors import CheckerError
from judge.problem import layout
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.sandbox.outcome import Outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor import wire

Goal = int  # one step of the reference, and one way for its value to be extreme
Scores = dict[Goal, float]  # powers of ten
_MAX_VALUES = 100_000


class Tracer:
    def __init__(self, problem: Problem, sandbox: Sandbox) -> None:
        source = traced(problem.text(layout.REFERENCE)).encode()
        self._runner = Solution(layout.REFERENCE, source).runner(problem, sandbox)
        plain = f"run = lambda solution, *arguments: solution.{problem.spec.function}(*arguments)"
        driver = [problem.driver or plain, inspect.getsource(recorder), "run = _recorded(run)"]
        self._program = self._runner.program._replace(
            driver="\n".join(driver),
            banned=(),
            no_loops=False,
            max_result_bytes=wire.MAX_RESULT_BYTES,
        )

    def scores(self, cases: Sequence[Case]) -> list[Scores]:
        """Empty for a case that takes too many steps."""
        lists = [each.value or [] for each in self._run([(case, None) for case in cases])]
        return [dict(zip(pairs[::2], pairs[1::2], strict=True)) for pairs in lists]

    def shows(self, clips: Sequence[tuple[Case, tuple[Goal, float]]]) -> list[bool]:
        """Whether each case would fail a reference that holds that step below that score."""
        outcomes = zip((case for case, _ in clips), self._run(clips), strict=True)
        try:
            return [call.verdict.is_failure for call in self._runner.judge(list(outcomes))]
        except CheckerError:
            return [False] * len(clips)

    def _run(self, calls: Sequence[tuple[Case, tuple[Goal, float] | None]]) -> list[Outcome]:
        """A call that ends its process is followed by a new one."""
        problem, outcomes = self._runner.problem, list[Outcome]()
        packed = [pickle.dumps((case.packed, clip), wire.PICKLE_PROTOCOL) for case, clip in calls]
        while rest := packed[len(outcomes) :]:
            batches = (wire.Batch.of(rest, hidden=True),)
            job = self._runner.job(batches, patient(problem))._replace(program=self._program)
            [done] = self._runner.sandbox.run(job, lambda *_: _MAX_VALUES, is_reused=False)
            outcomes += done.outcomes
        return outcomes


def traced(source: str) -> str:
    """The source with each argument and each computed value passed through `_step`."""
    tree = _Steps().visit(ast.parse(source))
    modules = [getattr(each, "module", "") for each in tree.body]
    start = max((at for at, name in enumerate(modules, 1) if name == "__future__"), default=0)
    tree.body[start:start] = ast.parse("_step = lambda _, value: value").body  # for the loading
    return ast.unparse(ast.fix_missing_locations(tree))


class _Steps(ast.NodeTransformer):
    def __init__(self) -> None:
        self._numbers = count()

    def _step(self, value: ast.expr) -> ast.expr:
        return ast.Call(ast.Name("_step"), [ast.Constant(next(self._numbers)), value], [])

    def _again(self, target: ast.expr) -> ast.stmt:
        return ast.Assign([target], self._step(target))

    def visit_BinOp(self, node: ast.BinOp | ast.Call) -> ast.expr:
        self.generic_visit(node)
        return self._step(node)

    visit_Call = visit_BinOp

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        node.value = self.visit(node.value)
        return (
            [node] if isinstance(node.target, ast.Attribute) else [node, self._again(node.target)]
        )

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        node.body[:0] = [self._again(ast.Name(each.arg)) for each in parameters(node)]
        return node
