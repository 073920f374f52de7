"""The large libraries that a problem may allow, and loading each ahead of every child.

What a library imports or sets up on first use would cost each child time and memory, or be denied
there. So the zygote uses each once, before it is confined.
"""

import ctypes
import importlib
import os
import sys
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any, NamedTuple

_SQUARE = (200, 200)  # large enough that OpenBLAS maps its work buffer
_SCIPY_PARTS = (
    "cluster constants fft integrate interpolate linalg ndimage optimize signal sparse.csgraph "
    "sparse.linalg spatial special stats"
)
_TORCH_ENVIRONMENT = {
    "CUDA_VISIBLE_DEVICES": "",
    # Compiling needs files and processes. Without it, the same code runs as it is written.
    "PYTORCH_JIT": "0",
    "TORCHINDUCTOR_CACHE_DIR": os.sep,  # or importing would make a folder
}
_DEVICE_REGISTRY = "_ZN3c104impl26device_guard_impl_registryE"
_VULKAN = 10  # in c10::DeviceType


class Library(NamedTuple):
    title: str
    load: Callable[[], None]
    dependencies: str  # what it may import besides NumPy, in any supported version


def _load_scipy() -> None:
    for part in _SCIPY_PARTS.split():
        importlib.import_module("scipy." + part)
    square = sys.modules["numpy"].ones(_SQUARE)
    sys.modules["scipy.linalg"].blas.dgemm(1, square, square)  # its wheel has a BLAS of its own


def _load_pandas() -> None:
    table = importlib.import_module("pandas").DataFrame({"key": ["a"], "value": [1.0]})
    str(table.merge(table.groupby("key").mean(), on="key").describe())


def _load_torch() -> None:
    os.environ.update(_TORCH_ENVIRONMENT)
    _skip_remote_modules()
    torch = importlib.import_module("torch")
    _hide_vulkan(torch)
    torch.set_num_threads(1)
    vars(torch)["set_num_threads"] = lambda _: None  # a second thread would end the process
    vars(torch)["compile"] = _uncompiled
    for dtype in (torch.float32, torch.float64):
        layer = torch.nn.Conv2d(1, 1, 1, dtype=dtype)
        image = layer(torch.ones(2, 1, *_SQUARE, dtype=dtype))[0, 0]
        (image @ torch.einsum("ij->ji", image)).backward(image.detach())  # imports SymPy
        torch.optim.Adam(layer.parameters()).step()  # imports torch._dynamo


def _uncompiled(model: Any = None, **_: object) -> Any:
    return _uncompiled if model is None else model


def _skip_remote_modules() -> None:
    """In PyTorch 2.6, `torch.optim` ends up importing a module that writes a file for RPC."""
    stub = ModuleType("torch.distributed.nn.jit.instantiator")
    vars(stub)["instantiate_non_scriptable_remote_module_template"] = lambda: None
    sys.modules[stub.__name__] = stub


def _hide_vulkan(torch: Any) -> None:
    """Debian's build counts one Vulkan device anywhere, and `backward` starts a thread for it."""
    if "debian" in torch.__version__:
        library = ctypes.CDLL(torch._C.__file__)
        (ctypes.c_void_p * (_VULKAN + 1)).in_dll(library, _DEVICE_REGISTRY)[_VULKAN] = None


LIBRARIES = {
    "pandas": Library("pandas", _load_pandas, "dateutil pytz six tzdata"),
    "scipy": Library("SciPy", _load_scipy, "decorator"),
    "torch": Library(
        "PyTorch",
        _load_torch,
        "filelock fsspec functorch jinja2 markupsafe mpmath networkx packaging sympy torchgen "
        "typing_extensions",
    ),
}


def among(packages: Iterable[str]) -> tuple[str, ...]:
    """The large libraries among them, in one order."""
    return tuple(sorted(LIBRARIES.keys() & set(packages)))


def dependencies_of(packages: Iterable[str]) -> list[str]:
    return [name for each in among(packages) for name in LIBRARIES[each].dependencies.split()]


def titles(packages: Iterable[str]) -> list[str]:
    return ["NumPy" if name == "numpy" else LIBRARIES[name].title for name in packages]


def load(packages: Iterable[str]) -> None:
    if numpy := sys.modules.get("numpy"):
        numpy.ones(_SQUARE) @ numpy.ones(_SQUARE)
    for name in among(packages):
        LIBRARIES[name].load()


def is_out_of_memory(error: BaseException) -> bool:
    """PyTorch does not raise `MemoryError`."""
    signs = ("DefaultCPUAllocator: ", "std::bad_alloc")
    return type(error) is RuntimeError and any(sign in str(error.args) for sign in signs)
