"""From options to a configured Django, with its data folder and database ready."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from judge.errors import JudgeError
from judge.web import settings as fixed
from judge.web.options import UNREADABLE_DATABASE_URL, Options

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_CONNECTIONS_FOR_PAGES = 12


def open_site(options: Options) -> None:
    """Create whatever is missing: the data folder, the secret key and the tables."""
    options.check()
    options.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not options.database_url:
        options.database_file.touch(mode=0o600)
    _configure(options, options.secret_key or _stored_key(options.data / "secret_key"))
    with _opening_database(options):
        call_command("migrate", verbosity=0)


def join_site(options: Options) -> None:
    """Use the database of a site that runs elsewhere. A worker signs and stores nothing."""
    if not options.broker_url:
        raise JudgeError(
            "A worker needs JUDGE_DATABASE_URL and JUDGE_BROKER_URL, as given to `judge serve`. "
            "On one machine, `judge serve` needs no worker."
        )
    options.check()
    _configure(options, secrets.token_urlsafe())
    with _opening_database(options):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise JudgeError("The database is not set up for this version. Start `judge serve`.")


def _configure(options: Options, secret_key: str) -> None:
    chosen = {
        "JUDGE": options,
        "SECRET_KEY": secret_key,
        "DATABASES": {"default": _database(options)},
        "ALLOWED_HOSTS": _allowed_hosts(options),
        "CSRF_TRUSTED_ORIGINS": [options.url.rstrip("/")] if options.url else [],
        "SESSION_COOKIE_SECURE": options.is_https,
        "CSRF_COOKIE_SECURE": options.is_https,
        "SECURE_HSTS_SECONDS": 180 * 24 * 3600 if options.is_https else 0,
    }
    defaults = {name: value for name, value in vars(fixed).items() if name.isupper()}
    settings.configure(**defaults | chosen)
    django.setup()


def _allowed_hosts(options: Options) -> list[str]:
    """On loopback only local names, so that no other site can rebind its own name to this one."""
    local = ["127.0.0.1", "localhost", "[::1]"]
    if options.url:
        name = str(urlsplit(options.url).hostname)
        return [f"[{name}]" if ":" in name else name, *local]
    return local if options.host in LOOPBACK else ["*"]


def _database(options: Options) -> dict[str, Any]:
    if not options.database_url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": options.database_file,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        }
    try:
        database = dict(dj_database_url.parse(options.database_url, conn_health_checks=True))
    except ValueError as error:
        raise JudgeError(UNREADABLE_DATABASE_URL) from error
    pool = {"min_size": 2, "max_size": _CONNECTIONS_FOR_PAGES + options.jobs}
    given: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": {"connect_timeout": 10, "pool": pool, **given}}


def _stored_key(path: Path) -> str:
    path.touch(mode=0o600)
    if not path.read_text():
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text()


@contextlib.contextmanager
def _opening_database(options: Options) -> Iterator[None]:
    try:
        if options.database_url:
            # The pool would go on trying, and then report a time-out in place of the cause.
            with connection.wrap_database_errors:
                driver = connection.Database  # type: ignore[attr-defined]
                driver.connect(**connection.get_connection_params()).close()
        yield
    except DatabaseError as error:
        where = "JUDGE_DATABASE_URL" if options.database_url else options.database_file
        cause = str(error).strip().partition("\n")[0]
        raise JudgeError(f"Cannot use the database ({cause}). Check {where}.") from error
    connection.close()
