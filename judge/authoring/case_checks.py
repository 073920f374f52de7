"""What `verify` asks of the stored cases themselves."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from judge.authoring import solutions
from judge.authoring.build import bounds_digest, in_size_order, written_cases
from judge.authoring.drawing.inputs import FAMILIES
from judge.authoring.finding import Finding
from judge.authoring.generator import Generator
from judge.authoring.oracle import Oracle
from judge.authoring.pools import input_key
from judge.authoring.seed import stored_seed
from judge.errors import BoundsError
from judge.grading.runner import CaseRunner
from judge.problem import layout
from judge.problem.case_files import read_file
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.sandbox.outcome import Outcome
from judge.shell import command_line
from judge.supervisor.wire import Kind
from judge.values.comparison import RESULT, Rule, flat, is_rounded

_NOISE = Rule(absolute=1e-9, relative=1e-9)  # so that a library upgrade breaks nothing
_TINY_VALUES = 8  # inputs of so few values are few, and may meet by chance
_MOST_PUBLIC = 0.25


def stale_files(problem: Problem, generator: Generator, oracle: Oracle) -> Iterator[Finding]:
    for file in _stale(problem, generator, oracle):
        message = "this is not what the problem's other files give now."
        build = command_line("judge", "build", problem.folder)
        cure = f"Run `{build}`. Draw random numbers from `rng` only."
        yield Finding(kind="stale_cases", file=file, message=message, cure=cure)


def _stale(problem: Problem, generator: Generator, oracle: Oracle) -> Iterator[str]:
    seed = stored_seed(problem)
    written = written_cases(problem, generator, oracle, seed)
    hints = [(mistake.name, mistake.hint) for mistake in solutions.mistakes(problem)]
    files = (layout.SAMPLES, layout.HIDDEN, layout.PROBES)
    if missing := [file for file in files if not (problem.folder / file).exists()]:
        yield missing[0]
        return
    header, draws = read_file(problem.folder / layout.HIDDEN), problem.spec.draws_inputs
    if header.get("seed") != seed or (draws and header.get("bounds") != bounds_digest(problem)):
        yield layout.HIDDEN
        return

    def are_same(fresh: Sequence[Case], stored: Sequence[Case]) -> bool:
        by_name = attrgetter("name")
        pairs = zip(sorted(fresh, key=by_name), sorted(stored, key=by_name), strict=False)
        return len(fresh) == len(stored) and all(_is_same(problem, *pair) for pair in pairs)

    def hold(stored: Sequence[Case]) -> bool:
        return all(_still_holds(problem, generator, case) for case in stored)

    if not ((draws and not written.samples) or are_same(written.samples, problem.samples)):
        yield layout.SAMPLES
    # Cases under a family's name stand among its drawn ones.
    joined = [case for case in written.hidden if case.name in FAMILIES]
    own = in_size_order(problem, (case for case in written.hidden if case.name not in FAMILIES))
    if not (
        are_same(own, [case for case in problem.hidden if case.name not in FAMILIES])
        and _are_among(joined, problem.hidden)
        and hold(problem.hidden)
    ):
        yield layout.HIDDEN
    if not (
        _are_among(written.probes, problem.probes)
        and [(mistake.name, mistake.hint) for mistake in problem.mistakes] == hints
        and hold([*problem.samples, *problem.probes])
    ):
        yield layout.PROBES


def _is_same(problem: Problem, fresh: Case, stored: Case) -> bool:
    ours, theirs, declared = fresh.args, stored.args, problem.spec.arguments
    return (fresh.name, fresh.note, fresh.names) == (stored.name, stored.note, stored.names) and (
        not any(declared[key].tree.compare(ours[key], theirs[key], _NOISE, (key,)) for key in ours)
    )


def _are_among(fresh: Sequence[Case], stored: Sequence[Case]) -> bool:
    return not fresh or set(map(_rounded_key, fresh)) <= set(map(_rounded_key, stored))


def _rounded_key(case: Case) -> tuple[object, ...]:
    return tuple(f"{each:.9g}" if type(each) is float else each for each in flat(case.args))


def _still_holds(problem: Problem, generator: Generator, case: Case) -> bool:
    """It is legal, and its value is the oracle's. A reference is held to its values by judging."""
    try:
        generator.check(case.args)
    except BoundsError:
        return False
    if problem.checker or not generator.has_oracle:
        return True
    result = problem.spec.result
    rule = result.rule.scaled(0.1 if result.decimals is None else 1e-3)
    return not rule.compare(result.tree, generator.answer(case), case.expected, RESULT)


def weak_cases(problem: Problem, runner: CaseRunner) -> Iterator[Finding]:
    yield from _sizes_not_reached(problem)
    yield from _public_hidden_cases(problem)
    yield from _constant_answers(problem, runner)
    if (decimals := problem.spec.result.decimals) is not None:
        exact = flat([case.expected for case in (*problem.hidden, *problem.probes)])
        if all(is_rounded(value, decimals) for value in exact if isinstance(value, float)):
            message = f"no expected value has more than {decimals} decimals."
            cure = (
                "The oracle must not round: ties are judged from the exact value. "
                "If it does not, add cases whose results need rounding."
            )
            yield Finding(kind="rounded_oracle", file=layout.GENERATOR, message=message, cure=cure)


def _sizes_not_reached(problem: Problem) -> Iterator[Finding]:
    measured = [problem.bounds.measure(case.args) for case in problem.hidden]
    for name, size in problem.spec.sizes.items():
        if (largest := max(sizes.get(name, 0) for sizes in measured)) < size.max:
            message = f"{name} may be {size.max:,}, but the largest hidden case has {largest:,}."
            cure = "Have hidden() yield a case of that size, or lower the limit in problem.toml."
            yield Finding(
                kind="size_not_reached", file=layout.GENERATOR, message=message, cure=cure
            )


def _public_hidden_cases(problem: Problem) -> Iterator[Finding]:
    public = (*problem.samples, *problem.probes, *problem.recipes)
    keys = {input_key(problem, case.args) for case in public}
    repeated = [
        (case.name, len(flat(case.args)))
        for case in problem.hidden
        if input_key(problem, case.args) in keys
    ]
    large = [name for name, size in repeated if size > _TINY_VALUES]
    if large or len(repeated) > _MOST_PUBLIC * len(problem.hidden):
        name = (large or [repeated[0][0]])[0]
        message = f"the hidden case '{name}' is public too, and so is in every handout."
        if len(repeated) > 1:
            message += f" So are {len(repeated) - 1} more."
        cure = "Draw hidden cases from the `rng` of hidden(), and take them out of the probes."
        yield Finding(kind="hidden_is_public", file=layout.GENERATOR, message=message, cure=cure)


def _constant_answers(problem: Problem, runner: CaseRunner) -> Iterator[Finding]:
    result = problem.spec.result
    cases = [*problem.samples, *problem.hidden]
    answers: dict[str, Callable[[Case], object]] = {
        "the same value every time": lambda _: result.as_asked(cases[0].expected)
    }
    if any(type(value) is float for value in flat(cases[0].expected)):
        answers["0.0 for every float"] = lambda case: result.tree.map_floats(case.expected, _zero)
    for way, answer in answers.items():
        judged = runner.judge([(case, Outcome(Kind.RETURNED, answer(case))) for case in cases])
        if not any(each.verdict.is_failure for each in judged):
            cure = "Tighten the tolerance or check.py, or widen the bounds so that results differ."
            message = f"returning {way} passes every case."
            yield Finding(kind="constant_passes", file=layout.SPEC, message=message, cure=cure)
            return


def _zero(_: float) -> float:
    return 0.0
