"""What the operator chooses. Secrets come from the environment, where `ps` does not show them."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path

from judge.batch import available_cores
from judge.bundled_files import PROBLEMS
from judge.errors import JudgeError

UNREADABLE_DATABASE_URL = (
    "JUDGE_DATABASE_URL cannot be read. Percent-encode any punctuation in the password."
)
_MIN_JOIN_CODE = 8


def _from_environment(name: str) -> Any:
    return field(default_factory=lambda: os.environ.get(name, ""), repr=False)


@dataclass(frozen=True)
class Options:
    data: Path = field(default_factory=lambda: user_data_path("mljudge") / "site")
    problems: Path = PROBLEMS
    private_problems: Path | None = None
    sandbox: str = "auto"
    # A student holds one sandbox at most, so with a spare one their sleeper idles no core.
    jobs: int = available_cores() + 1
    host: str = "127.0.0.1"
    port: int = 8000
    url: str = ""
    proxy: str = "127.0.0.1"
    sign_up: bool = True
    join_code: str = field(default="", repr=False)
    database_url: str = _from_environment("JUDGE_DATABASE_URL")
    broker_url: str = _from_environment("JUDGE_BROKER_URL")
    secret_key: str = _from_environment("JUDGE_SECRET_KEY")

    @property
    def is_https(self) -> bool:
        return self.url.startswith("https:")

    @property
    def database_file(self) -> Path:
        return self.data / "site.sqlite3"

    @property
    def data_place(self) -> str:
        return "PostgreSQL" if self.database_url else str(self.data)

    def check(self) -> None:
        if self.url and not _is_origin(self.url):
            raise JudgeError("--url takes an address with no path, like https://judge.example.edu.")
        if self.join_code and not self.sign_up:
            raise JudgeError("Use either --no-sign-up or a join code, not both.")
        if 0 < len(self.join_code) < _MIN_JOIN_CODE:
            raise JudgeError(f"The join code is easy to guess. Use {_MIN_JOIN_CODE} characters.")
        if self.database_url and not self.database_url.startswith(("postgres:", "postgresql:")):
            raise JudgeError(
                "JUDGE_DATABASE_URL must be like postgresql://USER:PASSWORD@HOST/NAME."
            )
        if self.broker_url and not self.broker_url.startswith(("redis://", "rediss://")):
            raise JudgeError("JUDGE_BROKER_URL must be like redis://:PASSWORD@HOST:6379/0.")
        if self.broker_url and not self.database_url:
            raise JudgeError("Workers need a database that they share. Set JUDGE_DATABASE_URL too.")


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return bool(parts.hostname) and url.rstrip("/") in (
        f"http://{parts.netloc}",
        f"https://{parts.netloc}",
    )
