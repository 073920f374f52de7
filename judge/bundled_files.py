"""Where the files that ship with the judge are: inside an installed wheel, or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
DOCKERFILE = _ROOT / "Dockerfile"
PROBLEMS = _ROOT / "problems"
