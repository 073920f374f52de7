"""Loading the answer, once for each process, and none of the scratch work around it.

    plain                              the short way, for a file of definitions alone
    parsing, files                     the code as statements, whether or not each is Python
    usage, statements, expressions     what each one reads and writes
    references, calls, effects         and what it does through its calls
    definitions, closure               which of them the answer is seen to need
    sharing, selection                 which others could matter, and so are in doubt
    trimming                           the scratch work inside a needed statement
    running, stand_in                  running the needed; a failure counts once the answer meets it
    attempts                           running the doubtful; a failure or a hang costs nothing
    left_out                           the list for the report

None of this is a defence: what is chosen runs confined like any other code of the student's.
"""

import ast
import re
import sys
from types import ModuleType

from judge.supervisor import details
from judge.supervisor.channel import channel
from judge.supervisor.loading import left_out
from judge.supervisor.loading.files import MAIN, Files
from judge.supervisor.loading.parsing import Statement
from judge.supervisor.loading.plain import compile_if_plain
from judge.supervisor.loading.running import Runner
from judge.supervisor.loading.selection import Selection
from judge.supervisor.units import SharedScript, Unit
from judge.supervisor.wire import Kind, Program

MODULE_NAME = MAIN


def load(program: Program) -> tuple[ModuleType, bytes]:
    """The module, and a note for the report. Whatever the student's code raises is passed on."""
    details.sources.update(program.units)
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = MODULE_NAME + ".py"
    namespace = vars(module)
    is_one_script = [type(unit) for unit in program.units] in ([Unit], [SharedScript])
    if is_one_script and (plain := compile_if_plain(program.units[0], program.names)):
        code, passages = plain
        exec(code, namespace)
        return module, left_out.note(passages)
    files = Files(program.units, program.names)
    selection = Selection(files, program.names, program.driver)
    channel.send(Kind.LEFT_OUT, _note(files, selection, set()))  # now, in case loading fails
    if broken := _broken_part(files, selection, program.names):
        assert broken.error
        channel.finish(Kind.INVALID, details.of_syntax(broken.error))
    for name in program.names:
        if last := selection.overwriter(name):
            channel.finish(Kind.INVALID, details.of_overwritten(name, last.unit, last.node.lineno))
    runner = Runner(files, selection, program)
    if files.modules:
        sys.meta_path.insert(0, runner)
    runner.run(files.main, namespace)
    for name in program.names:
        if not callable(namespace.get(name)):
            channel.finish(Kind.INVALID, details.of_missing(name, _defined_instead(files, name)))
    for name in selection.temporaries():
        namespace.pop(name, None)  # scratch work's data must not use up the answer's memory
    return module, _note(files, selection, runner.failed)


def _note(files: Files, selection: Selection, failed: set[Statement]) -> bytes:
    ran = (selection.needed | selection.doubtful) - failed
    used = {files.main} | {statement.file for statement in ran}
    return left_out.note(left_out.passages_of(filter(used.__contains__, files), ran))


def _broken_part(files: Files, selection: Selection, names: tuple[str, ...]) -> Statement | None:
    """A statement that does not compile, and that is part of the answer or was meant to be."""
    broken = [statement for file in files for statement in file.statements if statement.error]
    for statement in broken:
        unbound = {name for file, name in selection.unbound if file is statement.file}
        first_line = statement.text.lstrip().partition("\n")[0]
        is_definition = first_line.endswith(":") or re.search(r"\b(def|import)\b|=", first_line)
        if statement in selection.needed or (
            is_definition and unbound.intersection(re.findall(r"\w+", first_line))
        ):
            return statement
    is_missing = any((files.main, name) in selection.unbound for name in names)
    has_code = any(
        each.usage.functions or each in selection.doubtful for each in files.main.statements
    )
    return broken[0] if broken and is_missing and not has_code else None


def _defined_instead(files: Files, wanted: str) -> list[str]:
    """Functions, and classes that hold the one asked for."""
    defined = []
    for node in (statement.node for statement in files.main.statements):
        if isinstance(node, ast.ClassDef):
            is_inside = any(getattr(member, "name", "") == wanted for member in node.body)
            defined.append(f"{node.name}.{wanted}" if is_inside else node.name)
        elif isinstance(node, ast.FunctionDef) and node.name != wanted:
            defined.append(node.name)
    return defined
