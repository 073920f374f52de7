"""Copying the database to a file while the site runs, and back. Neither changes what it reads."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from judge.errors import JudgeError
from judge.web.options import UNREADABLE_DATABASE_URL, Options


def back_up(options: Options, file: Path) -> None:
    options.check()
    if os.path.lexists(file):
        raise JudgeError(f"{file} exists and was left as it is. Give the backup a new name.")
    if not file.parent.is_dir():
        raise JudgeError(f"There is no folder {file.parent}. Make it, or write elsewhere.")
    if not (options.database_url or options.database_file.is_file()):
        raise JudgeError(f"{options.data} holds no site. Give the site's own --data.")
    with _whole_or_nothing(file) as unfinished:
        if options.database_url:
            _run_postgresql("pg_dump", options, "--format=custom", f"--file={unfinished}")
        else:
            _copy_sqlite(options.database_file, unfinished)


def restore(options: Options, file: Path) -> None:
    """Only where there is no site, so that nothing is lost by it."""
    options.check()
    if options.database_url:
        # In one transaction, the first table that exists already undoes all the rest.
        flags = ("--single-transaction", "--no-owner", "--no-privileges")
        _run_postgresql("pg_restore", options, *flags, str(file.absolute()))
        return
    # SQLite would replay the log of an earlier database into the restored one.
    if any(options.data.glob(f"{options.database_file.name}*")):
        raise JudgeError(f"{options.data} holds a site already. Give --data a new folder.")
    options.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _whole_or_nothing(options.database_file) as unfinished:
        _copy_sqlite(file, unfinished)


@contextlib.contextmanager
def _whole_or_nothing(file: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It takes the name once it is all on disk."""
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=file.parent) as folder:
        unfinished = Path(folder, file.name).absolute()
        unfinished.touch(mode=0o600)
        yield unfinished
        with unfinished.open("r+b") as written:
            os.fsync(written.fileno())
        unfinished.replace(file)


def _copy_sqlite(source: Path, target: Path) -> None:
    """`VACUUM INTO` reads one snapshot. SQLite's own backup starts again at every write."""
    try:
        with contextlib.closing(sqlite3.connect(source, timeout=30)) as database:
            database.execute("SELECT 1 FROM web_submission LIMIT 1")  # else it is not a site's
            database.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        raise JudgeError(f"{source} could not be copied as a site's database: {error}.") from error


def _run_postgresql(program: str, options: Options, *arguments: str) -> None:
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict, make_conninfo

    if not shutil.which(program):
        raise JudgeError(f"{program} is not on PATH. Install PostgreSQL's client programs.")
    try:
        parts = {key: str(value) for key, value in conninfo_to_dict(options.database_url).items()}
    except ProgrammingError as error:
        raise JudgeError(UNREADABLE_DATABASE_URL) from error
    # On the command line, `ps` would show the password.
    secret = {"PGPASSWORD": parts.pop("password")} if "password" in parts else {}
    command = [program, f"--dbname={make_conninfo(**parts)}", *arguments]
    done = subprocess.run(command, env=os.environ | secret, capture_output=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().partition("\n")[0]
        raise JudgeError(f"Nothing was changed. {cause}")
