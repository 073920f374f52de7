"""The pieces of code that a submission is sent as."""

from typing import NamedTuple


class Unit(NamedTuple):
    """The student's script. Messages and frames carry its name."""

    name: str
    source: bytes


class SharedScript(Unit):
    """One that answers other problems too, so that no answer pays for another's imports."""


class Cell(Unit):
    """A cell of their notebook."""


class Module(Unit):
    """Another file of theirs, which is named by its path."""


class OversizeModule(Module):
    """One that the size limit left no room for, so its source is empty."""
