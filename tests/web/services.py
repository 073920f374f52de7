"""Throwaway PostgreSQL and Redis servers on free loopback ports."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from tests.conftest import unavailable
from tests.web.running import Process, free_port


@contextlib.contextmanager
def postgresql():
    """Yields the server's URL."""
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    if not initdb:
        unavailable("PostgreSQL is not installed")
    programs, port = Path(initdb).resolve().parent, free_port()
    # PostgreSQL will not run as root, and no other user can enter root's pytest folders.
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        create = [programs / "initdb", "-D", folder, "-U", "judge", "-A", "trust", "--no-sync"]
        subprocess.check_output([*create, "-E", "UTF8", "--no-locale"], **options)
        command = [programs / "postgres", "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", folder]
        with Process(command, "ready to accept connections", **options) as server:
            try:
                yield f"postgresql://judge@127.0.0.1:{port}/postgres"
            finally:
                server.process.send_signal(signal.SIGINT)  # does not wait for clients


def redis(folder):
    """The server, not yet started, and its URL. It keeps nothing when it ends."""
    if not shutil.which("redis-server"):
        unavailable("Redis is not installed")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
    return Process(command, "Ready to accept connections", cwd=folder), f"redis://127.0.0.1:{port}"
