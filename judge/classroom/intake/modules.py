"""The student's other Python files, which the answer may import."""

from judge.classroom.intake import names
from judge.classroom.intake.candidates import Candidate
from judge.grading.submission import MAX_CODE_BYTES

# Many hand-ins wait for a sandbox at once. The answer can use no more than MAX_CODE_BYTES of this.
_MAX_TOTAL_BYTES = 2 << 20


def module_path(module: Candidate, answer: Candidate) -> str | None:
    """Its path from the answer's folder, under its original name. None if it is no module there."""
    name = names.original_name(module.name)
    folder, answers_folder = _folder(module), _folder(answer)
    if name.endswith(".py") and folder[: len(answers_folder)] == answers_folder:
        return "/".join((*folder[len(answers_folder) :], name))
    return None


def modules_beside(answer: Candidate, candidates: list[Candidate]) -> dict[str, bytes]:
    """Of several under one path, the latest counts, but the answer's own zip comes first."""

    def precedence(module: Candidate) -> tuple[bool, list[names.Version]]:
        return module.archives == answer.archives, [version for _, version in module.history]

    latest = {
        path: module.source[: MAX_CODE_BYTES + 1]  # enough to show that it is too large
        for module in sorted(candidates, key=precedence)
        if (path := module_path(module, answer))
    }
    latest.pop(module_path(answer, answer) or "", None)
    code = "\n".join(answer.code)

    def likeliest_first(path: str) -> tuple[bool, int]:
        return path.removesuffix(".py").partition("/")[0] not in code, len(latest[path])

    modules, room = {}, _MAX_TOTAL_BYTES
    for path in sorted(latest, key=likeliest_first):
        if len(latest[path]) <= room:
            modules[path] = latest[path]
            room -= len(latest[path])
    return modules


def _folder(candidate: Candidate) -> tuple[str, ...]:
    """As if each zip were unpacked where it lies."""
    return tuple(part for part in candidate.parts[:-1] if part not in candidate.archives)
