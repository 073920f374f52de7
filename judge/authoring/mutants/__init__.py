"""Variations of a reference solution: wrong ones to kill, and sound ones that must pass."""

from judge.authoring.mutants.guards import guarded
from judge.authoring.mutants.selection import Mutant, mutants

__all__ = ["Mutant", "guarded", "mutants"]
