"""Choosing a sandbox by name."""

from judge.errors import LibraryError, SandboxError, suggestion
from judge.sandbox.sandbox import Connect, Sandbox
from judge.supervisor.libraries import titles
from judge.text import listed

NAMES = ("auto", "docker", "native", "none")


def open_sandbox(name: str = "auto") -> Sandbox:
    """Start a sandbox. `auto` is Docker where an engine answers, else native, and never `none`."""
    if name == "auto":
        return _best_available()
    if name == "docker":
        try:
            return _docker()
        except SandboxError as error:
            cure = "On Linux, --sandbox native needs no Docker."
            raise SandboxError(f"The docker sandbox could not start: {error}. {cure}") from error
    if name in NAMES:
        return _local(name)
    raise SandboxError(f"There is no sandbox called '{name}'.{suggestion(name, NAMES)}")


def _docker() -> Sandbox:
    from judge.sandbox.container import ContainerLink, find_engine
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


def _best_available() -> Sandbox:
    try:
        return _docker()
    except SandboxError as error:
        no_docker = error
    sandbox = _local("native")
    try:
        sandbox.wait_until_ready()
    except SandboxError as no_native:
        raise SandboxError(
            f"No sandbox is available: {no_docker}. {no_native} It needs Linux with Landlock "
            "and libseccomp. To run your own code unconfined: judge run --sandbox none."
        ) from no_native
    return sandbox
