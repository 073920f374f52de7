"""Mistakes that are proved by a small change to the student's code, which makes it right.

The changed code runs in the sandbox, on public inputs only, and never counts towards a verdict.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from judge.feedback.code_changes import REPAIRS, STABLE_SORTS, Repair
from judge.feedback.diagnosis import Diagnosis
from judge.feedback.evidence import Evidence
from judge.feedback.matching import find_mistake
from judge.grading.submission import Units
from judge.supervisor.wire import Kind
from judge.text import listed, printable

_MAX_RUNS = 20
_MAX_SINGLE_SITES = 4
_MAX_SITES = 100  # in one file or cell


class _Site(NamedTuple):
    unit: int
    line: int
    match: re.Match[bytes]


def find_repair(evidence: Evidence) -> Diagnosis | None:
    units = evidence.runner.units
    for repair, sites in itertools.islice(_proposals(evidence), _MAX_RUNS):
        runner = replace(evidence.runner, units=_changed(units, repair, sites))
        if cured := evidence.cured_by(runner):
            return Diagnosis(repair.name, repair.hint.format(_place(units, sites)), cured)
        if evidence.is_out_of_time:
            break
    return None


def find_behind_unstable_sort(evidence: Evidence) -> Diagnosis | None:
    """An unstable sort scrambles ties, and so hides a known mistake in how they are treated."""
    units, problem = evidence.runner.units, evidence.runner.problem
    for repair in STABLE_SORTS if problem.mistakes else ():
        if sites := _sites(evidence, repair):
            runner = replace(evidence.runner, units=_changed(units, repair, sites))
            probed = evidence.run(problem.probes, runner)
            mistake, seen = find_mistake(probed, problem.mistakes, problem.spec.result)
            cases = {id(call.case) for call in seen}
            witnesses = [call for call in evidence.failing if id(call.case) in cases]
            if mistake and witnesses:
                hint = f"{_place(units, sites)}, argsort leaves ties in any order. Even with a "
                hint += f"stable sort, this would remain: {mistake.hint}"
                return Diagnosis(mistake.name, hint, witnesses)
    return None


def _likely(evidence: Evidence) -> list[Repair]:
    """Code that never returns is the commonest failure, and must not wait for every repair."""
    if any(call.outcome.kind is Kind.RETURNED for call in evidence.calls):
        return list(REPAIRS)
    error = evidence.failing[0].outcome.detail
    message = error.message if error else ""
    return [repair for repair in REPAIRS if repair.error and re.search(repair.error, message)]


def _proposals(evidence: Evidence) -> Iterator[tuple[Repair, list[_Site]]]:
    """One site at a time, which gives a line, and then all together."""
    for repair in _likely(evidence):
        sites = _sites(evidence, repair)
        for site in sites[:_MAX_SINGLE_SITES]:
            yield repair, [site]
        if sites[1:]:
            yield repair, sites


def _sites(evidence: Evidence, repair: Repair) -> list[_Site]:
    """Not in comments or scratch work, of which a notebook may hold many old versions."""
    sites = []
    for number, unit in enumerate(evidence.runner.units):
        matches = re.finditer(repair.pattern.encode(), unit.source)
        for match in itertools.islice(matches, _MAX_SITES):
            line = unit.source.count(b"\n", 0, match.start()) + 1
            is_scratch = any(each.covers(unit.name, line) for each in evidence.left_out)
            if not (is_scratch or _is_in_comment(match)):
                sites.append(_Site(number, line, match))
    return sites


def _is_in_comment(match: re.Match[bytes]) -> bool:
    line_start = match.string.rfind(b"\n", 0, match.start()) + 1
    return b"#" in match.string[line_start : match.start()]


def _changed(units: Units, repair: Repair, sites: list[_Site]) -> Units:
    changed = list(units)
    for number, _, match in reversed(sites):
        source = changed[number].source
        new = match.expand(repair.replacement.encode())
        changed[number] = changed[number]._replace(
            source=source[: match.start()] + new + source[match.end() :]
        )
    return tuple(changed)


def _place(units: Units, sites: list[_Site]) -> str:
    lines = dict.fromkeys((units[site.unit].name, site.line) for site in sites)
    (file, line), *others = lines
    if not others:
        return printable(f"In {file}, line {line}")
    if len(lines) > _MAX_SINGLE_SITES or any(name != file for name, _ in others):
        return printable(f"In one or more places from {file}, line {line} on")
    return printable(f"In {file}, in one or more of lines {listed(str(at) for _, at in lines)}")
