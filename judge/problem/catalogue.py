"""Finding problems, tracks and lessons, without loading any problem whole."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from judge.bundled_files import PROBLEMS
from judge.errors import ProblemError, suggestion
from judge.problem import layout
from judge.problem.files import read_text, read_toml
from judge.shell import command_line

DEFAULTS: dict[str, Any] = {"track": "Other", "difficulty": "medium"}


class Entry(NamedTuple):
    name: str
    title: str
    track: str
    difficulty: str
    keywords: tuple[str, ...]  # with the names that the student defines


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


def is_assignment_file(name_or_path: str | Path) -> bool:
    path = Path(name_or_path)
    return path.suffix.lower() == ".toml" and path.name != layout.SPEC and not path.is_dir()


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


def next_lesson(track: Track, known: list[Track]) -> Track | None:
    taught = [each for each in known if each.lesson]
    return next((after for each, after in pairwise(taught) if each.slug == track.slug), None)


def prerequisites(track: Track, known: list[Track]) -> list[Track]:
    """Those that its lesson links to, in the paragraph that begins "Builds on"."""
    from judge.problem.pages import links

    try:
        paragraphs = read_text(track.lesson).split("\n\n") if track.lesson else []
    except ProblemError:
        return []  # the lesson's own page says what is wrong with it
    paragraph = next((each for each in paragraphs if each.startswith("Builds on")), "")
    slugs = {link.target for link in links(paragraph) if link.kind == "lesson"}
    return [each for each in known if each.slug in slugs]


def _read_entry(folder: Path) -> tuple[float, Entry]:
    spec = DEFAULTS | read_toml(folder / layout.SPEC)
    try:
        names = spec.get("defines") or [spec["function"]]
        keywords = tuple(map(str, (*names, *spec.get("keywords", ()))))
        title, track, difficulty = (str(spec[key]) for key in ("title", "track", "difficulty"))
        entry = Entry(folder.resolve().name, title, track, difficulty, keywords)
        return float(spec.get("order", 0)), entry
    except (KeyError, TypeError, ValueError) as error:
        verify = command_line("judge", "verify", folder)
        message = f"{folder / layout.SPEC} is broken. `{verify}` says how."
        raise ProblemError(message) from error
