"""Every place where a function or a class can be found, given one of its names."""

import functools
import importlib
import re
import sys
from collections import defaultdict
from typing import Any

AttributeRef = tuple[Any, str]  # a module or a class, and an attribute of it

# PyTorch offers an operation as a function, a method, a layer and a kernel, each an object of its
# own. They are told by name, and these are the names that differ by more than their spelling.
_SYNONYMS = {
    "absolute": "abs", "arccos": "acos", "arccosh": "acosh", "arcsin": "asin", "arcsinh": "asinh",
    "arctan": "atan", "arctan2": "atan2", "arctanh": "atanh", "bce": "binarycrossentropy",
    "bcewithlogits": "binarycrossentropywithlogits", "clip": "clamp", "concat": "cat",
    "concatenate": "cat", "divide": "div", "expit": "sigmoid", "fix": "trunc", "gammaln": "lgamma",
    "ger": "outer", "greater": "gt", "greaterequal": "ge", "igamma": "gammainc",
    "igammac": "gammaincc", "inverse": "inv", "less": "lt", "lessequal": "le",
    "moveaxis": "movedim", "multiply": "mul", "mvlgamma": "multigammaln", "ndimension": "dim",
    "negative": "neg", "nelement": "numel", "notequal": "ne", "orgqr": "householderproduct",
    "pinverse": "pinv", "psi": "digamma", "rowstack": "vstack", "softmax2d": "softmax",
    "subtract": "sub", "swapaxes": "transpose", "swapdims": "transpose", "trapz": "trapezoid",
    "truedivide": "div",
}  # fmt: skip
_ALSO_IN_LINALG = (
    "cross", "diagonal", "matmul", "matrix_transpose", "outer", "tensordot", "trace", "vecdot",
)  # fmt: skip
# Most of NumPy's aliases are one object under two names. These are functions of their own.
_NUMPY_ALIASES = [
    {"numpy.max", "numpy.amax"},
    {"numpy.min", "numpy.amin"},
    {"numpy.round", "numpy.around"},
    {"numpy.vstack", "numpy.row_stack"},
    {"numpy.trapezoid", "numpy.trapz"},
    {"numpy.cumsum", "numpy.cumulative_sum"},
    {"numpy.cumprod", "numpy.cumulative_prod"},
    *({f"numpy.{name}", f"numpy.linalg.{name}"} for name in _ALSO_IN_LINALG),
]
_DECORATION = r"^_*(native|safe|special|linalg)_|_|(loss|forward)$|(?<=norm)\dd$"


def resolve(name: str) -> Any:
    """What a dotted name stands for. Raises `ImportError` or `AttributeError`."""
    owner_name, _, attribute = name.rpartition(".")
    owner = resolve(owner_name) if owner_name else None
    if owner is None or (hasattr(owner, "__path__") and not hasattr(owner, attribute)):
        return importlib.import_module(name)
    return getattr(owner, attribute)


def place_of(name: str) -> AttributeRef:
    owner_name, _, attribute = name.rpartition(".")
    return resolve(owner_name), attribute


def places_of(name: str) -> set[AttributeRef]:
    names = next((group for group in _NUMPY_ALIASES if name in group), {name})
    return {place for each in names for place in _places_of(each)}


def _places_of(name: str) -> set[AttributeRef]:
    package = name.partition(".")[0]
    try:
        resolve(name)
    except (ImportError, AttributeError):
        return set()  # what this version of the library lacks needs no ban
    places = {place_of(name)}
    places |= _same_objects(places, package)
    if package == "torch":
        operations = _torch_operations()
        for same in [operations.get(_operation(each), set()) for _, each in places]:
            if not same.isdisjoint(places):
                places |= same | _same_objects(same, package)
    return places


def index(package: str) -> None:
    """Do the slow part once, in the zygote."""
    _members(package)
    if package == "torch":
        _torch_operations()


def _same_objects(places: set[AttributeRef], package: str) -> set[AttributeRef]:
    members = _members(package)
    return {place for each in places for place in members.get(id(getattr(*each, None)), ())}


@functools.cache
def _members(package: str) -> dict[int, list[AttributeRef]]:
    """The functions and classes in a package's loaded modules, by identity."""
    members = defaultdict(list)
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == package and isinstance(module, type(sys)):
            for attribute, value in vars(module).items():
                if callable(value):
                    members[id(value)].append((module, attribute))
    return members


@functools.cache
def _torch_operations() -> dict[str, set[AttributeRef]]:
    torch = sys.modules["torch"]
    functions = type(torch._C._VariableFunctions)
    owners = [torch, torch.Tensor, torch.nn, torch.nn.functional, torch.special, torch.linalg]
    names = {owner: dir(owner) for owner in (*owners, torch._C._nn, functions)}
    names[torch._VF] = names[functions]
    kernels = (re.split(r"::|\.", each) for each in torch._C._dispatch_get_all_op_names())
    names[torch.ops.aten] = [parts[1] for parts in kernels if parts[0] == "aten"]
    operations = defaultdict(set)
    for owner, attributes in names.items():
        for attribute in attributes:
            # The layer and the function called `unfold` are not the method and its kernel.
            is_namesake = attribute == "unfold" and owner is not torch.nn.functional
            if not (is_namesake or attribute.startswith("__")):
                operations[_operation(attribute)].add((owner, attribute))
    return operations


def _operation(attribute: str) -> str:
    """The same for `LayerNorm`, `layer_norm` and `native_layer_norm`."""
    name = re.sub(_DECORATION, "", attribute.lower())
    return _SYNONYMS.get(name, name)
