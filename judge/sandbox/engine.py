"""Finding the Docker engine, and turning whatever its SDK raises into our own errors."""

import contextlib
from collections.abc import Iterator

import docker

from judge.errors import NoEngineError, SandboxError
from judge.shell import pip_install

_FINDING_SECONDS = 5
_REQUEST_SECONDS = 60


def find_engine() -> docker.APIClient:
    """The engine that the environment or the current Docker context names, if it answers."""
    try:
        api = docker.from_env(timeout=_FINDING_SECONDS).api
    except Exception as error:
        raise _why_not_found(str(error)) from error
    api.timeout = _REQUEST_SECONDS
    # The base image is public, but a build would run every credential helper in Docker's config.
    vars(api)["_set_auth_headers"] = lambda _headers: None
    return api


def _why_not_found(message: str) -> SandboxError:
    """The SDK raises one type for all of these."""
    if "Permission denied" in message:
        return NoEngineError("this user may not use the Docker engine; join the docker group")
    if "server API version" in message:
        return NoEngineError("no Docker engine answers; start one")
    if "Install paramiko" in message:
        return SandboxError(f"an engine at ssh:// needs paramiko; run `{pip_install('paramiko')}`")
    return SandboxError(f"DOCKER_HOST, or Docker's context or config, does not work: {message}")


@contextlib.contextmanager
def engine_errors() -> Iterator[None]:
    """Each transport has errors of its own: those of Windows' pipes and of SSH are no `OSError`."""
    try:
        yield
    except SandboxError:
        raise
    except TimeoutError as error:
        raise SandboxError("the engine gave no answer in time") from error
    except Exception as error:
        cause = getattr(error, "explanation", None) or getattr(error, "strerror", None) or error
        raise SandboxError(f"the engine failed: {cause}") from error
