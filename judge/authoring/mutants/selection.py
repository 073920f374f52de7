"""Choosing a bounded, even share of all the mutants that a reference has."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from judge.authoring.mutants.calls import call_changes
from judge.authoring.mutants.changes import changes
from judge.authoring.mutants.facts import Facts
from judge.authoring.mutants.sites import Edit, Program
from judge.authoring.mutants.slips import slips

MAX_CHANGES = 150
MAX_SLIPS = 100


class Mutant(NamedTuple):
    line: int
    change: str  # the changed statement: its name in equivalent_mutants.toml
    source: str
    is_slip: bool = False  # an inserted step, which many references give no input to show


def mutants(source: str) -> list[Mutant]:
    """Plain changes and then inserted slips, each in the order of their lines."""
    program = Program(source)
    facts = Facts(program.tree)
    seen = {program.text}

    def made(edits: Iterable[Edit], is_slip: bool) -> Iterator[Mutant]:
        for edit in _in_turns(edits):
            change, mutated = program.edited(edit)
            if mutated not in seen:
                seen.add(mutated)
                yield Mutant(program.line(edit.site), change, mutated, is_slip)

    plain = made(chain(changes(program, facts), call_changes(program, facts)), is_slip=False)
    inserted = made(slips(program, facts), is_slip=True)
    return sorted(islice(plain, MAX_CHANGES)) + sorted(islice(inserted, MAX_SLIPS))


def _in_turns(edits: Iterable[Edit]) -> Iterator[Edit]:
    """The kinds take turns, and each takes the line that has had the fewest so far."""
    kinds = defaultdict(list)
    for edit in edits:
        kinds[edit.kind].append(edit)
    taken: Counter[int] = Counter()
    while any(kinds.values()):
        for waiting in filter(None, kinds.values()):
            counts = [taken[edit.site.statement.lineno] for edit in waiting]
            edit = waiting.pop(counts.index(min(counts)))
            taken[edit.site.statement.lineno] += 1
            yield edit
