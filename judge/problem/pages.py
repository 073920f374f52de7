"""Links and images in lessons, statements and theory. They are written as paths between files."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote

from judge.errors import ProblemError

IMAGE_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
MAX_IMAGE_BYTES = 2 << 20

_CODE_OR_LINK = re.compile(
    r"```.*?```|`[^`\n]*`|\$\$.*?\$\$"
    r"|(?P<bang>!?)\[(?P<text>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
    r"\((?:<(?P<spaced>[^>\n]+)>|(?P<plain>[^\s()]+))(?: +\"[^\"\n]*\")?\)",
    re.DOTALL,
)
_TARGETS: dict[Literal["lesson", "problem"], re.Pattern[str]] = {
    "lesson": re.compile(r"(?:\.\./lessons/)?\d+-([\w-]+)\.md"),
    "problem": re.compile(r"\.\./(\w[\w.-]*)/?"),
}


class Link(NamedTuple):
    kind: Literal["image", "lesson", "problem"]
    text: str
    target: str  # an image's path, a track's slug or a problem's name


def with_links(markdown: str, write: Callable[[Link], str]) -> str:
    """The text with `write(link)` in place of each link to another file. Others stay."""
    return _CODE_OR_LINK.sub(
        lambda match: write(link) if (link := _link(match)) else match[0], markdown
    )


def links(markdown: str) -> Iterator[Link]:
    return filter(None, map(_link, _CODE_OR_LINK.finditer(markdown)))


def image_path(folder: Path, link: Link) -> Path:
    """Only a picture inside the page's own folder, so that a page can expose no other file."""
    path = folder / link.target
    if path.suffix.lower() not in IMAGE_TYPES:
        raise ProblemError(f"an image must end in {', '.join(IMAGE_TYPES)}.", path)
    if not (path.resolve().is_relative_to(folder.resolve()) and path.is_file()):
        raise ProblemError("a page shows this image, but its folder has no such file.", path)
    if path.stat().st_size > MAX_IMAGE_BYTES:
        raise ProblemError(f"an image may be {MAX_IMAGE_BYTES >> 20} MB at most.", path)
    return path


def images(folder: Path, *pages: str) -> list[Path]:
    """Raises `ProblemError` for one that cannot be shown."""
    found = (link for page in pages for link in links(page) if link.kind == "image")
    return [image_path(folder, link) for link in found]


def embedded(folder: Path, link: Link) -> str:
    """An image as Markdown that needs no other file, or its description if it cannot be read."""
    import base64

    try:
        path = image_path(folder, link)
        data = base64.b64encode(path.read_bytes()).decode()
    except (ProblemError, OSError):
        return link.text
    return f"![{link.text}](data:{IMAGE_TYPES[path.suffix.lower()]};base64,{data})"


def _link(match: re.Match[str]) -> Link | None:
    target = unquote(match["spaced"] or match["plain"] or "")
    if not target or ":" in target or "\0" in target:
        return None
    if match["bang"]:
        return Link("image", match["text"], target)
    found = ((kind, pattern.fullmatch(target)) for kind, pattern in _TARGETS.items())
    return next((Link(kind, match["text"], name[1]) for kind, name in found if name), None)
