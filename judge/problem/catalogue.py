"""Finding problems, tracks and lessons, without loading any problem whole."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from judge.bundled_files import PROBLEMS
from judge.errors import ProblemError, suggestion
from judge.problem import layout
from judge.problem.files import read_toml

DEFAULTS: dict[str, Any] = {"track": "Other", "difficulty": "medium"}


class Entry(NamedTuple):
    name: str
    title: str
    track: str
    difficulty: str


class Track(NamedTuple):
    slug: str
    title: str
    lesson: Path | None
    entries: list[Entry]


def slug(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title.lower()).strip("-")


def problem_folders(root: Path = PROBLEMS) -> list[Path]:
    """The problem at `root`, or those directly inside it."""
    if (root / layout.SPEC).is_file():
        return [root]
    return sorted(path.parent for path in root.glob(f"*/{layout.SPEC}"))


def find_problem(name_or_path: str | Path, base: Path = Path()) -> Path:
    """A problem folder, or else the bundled problem called `micro_f1` or `problems/micro_f1`."""
    path = base / name_or_path
    candidates = [path]
    if path.name == layout.SPEC:
        candidates.append(path.parent)
    if Path(name_or_path).parent in (Path(), Path("problems")):
        candidates.append(PROBLEMS / path.name)
    for folder in candidates:
        if (folder / layout.SPEC).is_file():
            return folder
    if path.suffix in (".py", ".ipynb"):
        raise ProblemError(f"{path} is not a problem. The problem comes first: PROBLEM FILE.")
    if path.is_dir():
        raise ProblemError(f"{path} is not a problem folder: it has no {layout.SPEC}.")
    known = [folder.name for folder in (*problem_folders(), *problem_folders(path.parent))]
    advice = suggestion(path.name, known) or " `judge list` shows the bundled ones."
    raise ProblemError(f"There is no problem called '{name_or_path}'.{advice}")


def tracks(root: Path = PROBLEMS) -> list[Track]:
    """Tracks in the order of their lessons, `lessons/<number>-<slug>.md`, and then the others."""
    numbered = sorted(
        root.glob("lessons/*-*.md"), key=lambda path: path.stem.split("-")[0].zfill(9)
    )
    lessons = {path.stem.partition("-")[2]: path for path in numbered}
    found: dict[str, list[Entry]] = {name: [] for name in lessons}
    for _, entry in sorted(map(_read_entry, problem_folders(root))):
        found.setdefault(slug(entry.track), []).append(entry)
    return [
        Track(name, entries[0].track, lessons.get(name), entries)
        for name, entries in found.items()
        if entries
    ]


def find_track(name: str, root: Path = PROBLEMS) -> Track:
    """The track with this title or slug, or the only one that starts so."""
    known = tracks(root)
    matches = [track for track in known if track.slug == slug(name)] or [
        track for track in known if track.slug.startswith(slug(name))
    ]
    if len(matches) == 1:
        return matches[0]
    slugs = [track.slug for track in known]
    advice = suggestion(name, slugs) or f" The tracks are: {', '.join(slugs)}."
    raise ProblemError(f"There is no track called '{name}'.{advice}")


def _read_entry(folder: Path) -> tuple[float, Entry]:
    spec = DEFAULTS | read_toml(folder / layout.SPEC)
    try:
        entry = Entry(folder.resolve().name, *(str(spec[key]) for key in Entry._fields[1:]))
        return float(spec.get("order", 0)), entry
    except (KeyError, TypeError, ValueError) as error:
        message = f"{folder / layout.SPEC} is broken. `judge verify {folder}` says how."
        raise ProblemError(message) from error
