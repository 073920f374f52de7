"""The package's extras, and whether each is installed."""

from importlib.util import find_spec
from typing import NamedTuple


class Extra(NamedTuple):
    purpose: str
    modules: tuple[str, ...]

    @property
    def is_installed(self) -> bool:
        return all(map(find_spec, self.modules))


_WEB = (
    *("argon2", "dj_database_url", "django", "latex2mathml", "mdit_py_plugins", "platformdirs"),
    *("waitress", "whitenoise", "xlsxwriter"),
)
EXTRAS = {
    "author": Extra("building and verifying the bundled problems", ("pytest", "scipy", "sklearn")),
    "web": Extra("judge serve", _WEB),
    "cluster": Extra("judge worker", (*_WEB, "celery", "psycopg", "psycopg_pool", "redis")),
}
