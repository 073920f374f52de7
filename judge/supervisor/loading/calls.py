"""Which of the student's functions a call may reach, and what they do to their arguments."""

from collections.abc import Callable, Iterator

from judge.supervisor.loading.files import Files
from judge.supervisor.loading.parsing import File
from judge.supervisor.loading.references import Call, Reference
from judge.supervisor.loading.usage import Usage

Body = tuple[File, Usage]


class CallGraph:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._functions: dict[tuple[File | None, str], list[Body]] = {}
        for statement in (statement for file in files for statement in file.statements):
            for name, usage in statement.usage.functions:
                # Nothing says whose method a call means, so it may be any of that name.
                key = (None if name.startswith(".") else statement.file, name)
                self._functions.setdefault(key, []).append((statement.file, usage))
        while self._find_more_changed_parameters():
            pass

    def callees(self, file: File, call: Call) -> set[tuple[File, str]]:
        """The names that the called function has, in each file that it came through."""
        if not call.owner:
            return self._files.origins(file, call.name)
        origins = self._files.origins(file, call.owner[0], call.name[1:])
        return {(module, name) for module, name in origins if name == call.name[1:]}

    def bodies(self, file: File, call: Call) -> list[Body]:
        keys = [(None, call.name), *self.callees(file, call)]
        return [body for key in keys for body in self._functions.get(key, ())]

    def calls(self, file: File, usage: Usage) -> Iterator[Call]:
        """Its own, and those that it has made by passing a function to one that calls it."""
        for call in usage.calls:
            yield call
            for _, callee in self.bodies(file, call):
                for _, (name, _) in arguments_for(callee.called_parameters, call, callee):
                    yield Call(name)

    def reached(
        self, start: list[Body], is_skipped: Callable[[File, Call, Body], bool] = lambda *_: False
    ) -> list[Body]:
        reached, seen = list(start), set(start)
        for file, usage in reached:
            for call in self.calls(file, usage):
                for body in self.bodies(file, call):
                    if body not in seen and not is_skipped(file, call, body):
                        seen.add(body)
                        reached.append(body)
        return reached

    def _find_more_changed_parameters(self) -> bool:
        """A function changes a parameter if it passes it to one that does."""
        found = [
            (usage, parameter)
            for bodies in self._functions.values()
            for file, usage in bodies
            for parameter, call, at in usage.passed_on
            if parameter not in usage.changed_parameters
            for _, callee in self.bodies(file, call)
            if callee.parameters.get(at) in callee.changed_parameters
        ]
        for usage, parameter in found:
            usage.changed_parameters.add(parameter)
        return bool(found)


def arguments_for(
    parameters: set[str], call: Call, callee: Usage
) -> Iterator[tuple[int | str, Reference]]:
    for at, reference in call.given.items():
        if reference and callee.parameters.get(at) in parameters:
            yield at, reference
