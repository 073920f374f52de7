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


def redis(folder, tls=None):
    """The server, not yet started, and its URL. It keeps nothing when it ends.

    `tls` is a certificate and its key.
    """
    if not shutil.which("redis-server"):
        unavailable("Redis is not installed")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
    if tls:
        command += ["--port", 0, "--tls-port", port, "--tls-auth-clients", "no"]
        command += ["--tls-cert-file", tls[0], "--tls-key-file", tls[1]]
    url = f"{'rediss' if tls else 'redis'}://127.0.0.1:{port}"
    return Process(command, "Ready to accept connections", cwd=folder), url


def certificate(folder, name):
    """A self-signed certificate for an address or a host name, and its key."""
    files = folder / f"{name}.crt", folder / f"{name}.key"
    subject = f"subjectAltName={'IP' if name[0].isdigit() else 'DNS'}:{name}"
    command = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
    command += ["-nodes", "-subj", f"/CN={name}", "-addext", subject]
    subprocess.run(
        [*command, "-out", files[0], "-keyout", files[1]], check=True, capture_output=True
    )
    return files
