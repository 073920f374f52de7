"""Finding the Docker engine, and turning whatever its SDK raises into our own errors."""

import contextlib
from collections.abc import Iterator

import docker
from docker.constants import DEFAULT_DOCKER_API_VERSION

from judge.errors import NoEngineError, SandboxError
from judge.shell import pip_install

_FINDING_SECONDS = 5
_REQUEST_SECONDS = 60


def find_engine() -> docker.APIClient:
    """The engine that the environment or the current Docker context names, if it answers."""
    try:
        # Given a version, the client does not ask for one. `_negotiate` replaces it.
        api = docker.from_env(version=DEFAULT_DOCKER_API_VERSION, timeout=_FINDING_SECONDS).api
    except Exception as error:
        cause = f"DOCKER_HOST, or Docker's context or config, does not work: {error}"
        if "Install paramiko" in str(error):
            cause = f"an engine at ssh:// needs paramiko; run `{pip_install('paramiko')}`"
        raise SandboxError(cause) from error
    try:
        _negotiate(api)
    except Exception as error:
        cause = "no Docker engine answers; start one"
        if "Permission denied" in str(error):
            cause = "this user may not use the Docker engine; join the docker group"
        raise NoEngineError(cause) from error
    api.timeout = _REQUEST_SECONDS
    # The base image is public, but a build would run every credential helper in Docker's config.
    vars(api)["_set_auth_headers"] = lambda _headers: None
    return api


def _negotiate(api: docker.APIClient) -> None:
    """By a ping, as Docker's own client does. For `/version`, an engine runs other programs."""
    version = api.get(f"{api.base_url}/_ping", timeout=_FINDING_SECONDS).headers.get("Api-Version")
    vars(api)["_version"] = version or api.version(api_version=False)["ApiVersion"]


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
