"""Choosing a sandbox by name."""

import sys
from collections.abc import Callable

from judge.errors import LibraryError, NoEngineError, SandboxError, suggestion
from judge.sandbox import names
from judge.sandbox.sandbox import Connect, Sandbox
from judge.supervisor.libraries import titles
from judge.text import listed, printable


def open_sandbox(name: str = "auto", *, meanwhile: Callable[[], object] = lambda: None) -> Sandbox:
    """Start a sandbox. `auto` is Docker where a container starts, else native, and never `none`.

    `meanwhile` is called while it starts. Only `auto` waits for the start, since it must choose.
    """
    if name not in names.ALL:
        raise SandboxError(f"There is no sandbox called '{name}'.{suggestion(name, names.ALL)}")
    try:
        sandbox = _local(name) if name in ("native", "none") else _docker()
    except SandboxError as error:
        message = f"The docker sandbox could not start: {error}."
        if name == "docker":
            raise SandboxError(f"{message} On Linux, --sandbox native needs no Docker.") from error
        return _fall_back(message, meanwhile, is_expected=isinstance(error, NoEngineError))
    _overlap(sandbox, meanwhile)
    if name == "auto":
        try:
            sandbox.wait_until_ready()
        except SandboxError as error:
            return _fall_back(str(error))
    return sandbox


def _overlap(starting: Sandbox, work: Callable[[], object]) -> None:
    try:
        work()
    except BaseException:
        starting.close()
        raise


def _fall_back(
    no_docker: str, meanwhile: Callable[[], object] = lambda: None, is_expected: bool = False
) -> Sandbox:
    """Someone who has no Docker need not hear so at every run."""
    sandbox = _local("native")
    _overlap(sandbox, meanwhile)
    try:
        sandbox.wait_until_ready()
    except SandboxError as no_native:
        raise SandboxError(
            f"No sandbox is available. {no_docker} {no_native} It needs Linux with Landlock "
            "and libseccomp. To run your own code unconfined, add --sandbox none."
        ) from no_native
    if not is_expected:
        print(f"{printable(no_docker)} The native sandbox is used instead.", file=sys.stderr)
    return sandbox


def _docker() -> Sandbox:
    from judge.sandbox.container import ContainerLink
    from judge.sandbox.engine import find_engine
    from judge.sandbox.image import ensure_image

    engine = find_engine()
    ensure_image(engine)  # here and not in the background, so that Ctrl-C stops a build

    def provide(libraries: tuple[str, ...]) -> Connect:
        try:
            ensure_image(engine, libraries)
        except SandboxError as error:
            raise LibraryError(
                f"The docker sandbox cannot offer {listed(titles(libraries))}: {error}. "
                "On Linux, --sandbox native uses the packages of this Python."
            ) from error
        return lambda: ContainerLink(engine, libraries)

    return Sandbox("docker", lambda: ContainerLink(engine), provide)


def _local(name: str) -> Sandbox:
    from judge.sandbox.local import LocalLink, require_installed

    def connect() -> LocalLink:
        return LocalLink(confined=name != "none")

    def provide(libraries: tuple[str, ...]) -> Connect:
        require_installed(libraries)
        return connect

    return Sandbox(name, connect, provide)
