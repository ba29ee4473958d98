"""How a function of numba's is replaced on the private target alone, and how the replacement calls the original."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from numba.extending import overload, register_jitable

from ad_ir.frontends.numba.target import TARGET_NAME

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Options that are left unset would be inherited from the user's function.
_OPTIONS = {"fastmath": False, "error_model": "numpy", "boundscheck": False}


def helper(function: _Function) -> _Function:
    """Lets jitted code call it. It divides by zero as NumPy does, and keeps its NaNs."""
    register_jitable(**_OPTIONS)(function)
    return function


def by_type(choose: Callable[..., Callable[..., Any] | None]) -> Callable[..., Any]:
    """A `helper` whose source `choose` picks from the types of the arguments."""
    return _overloaded(choose, jit_options=_OPTIONS)


def original(choose: Callable[..., Any]) -> Callable[..., Any]:
    """What numba's overload `choose` implements, under a name that nothing overrides."""
    return _overloaded(choose, jit_options={})


def install(overrides: Mapping[Callable[..., Any], Callable[..., Any]]) -> None:
    """Where an override does not type, numba falls back on its own overload, and so gives its own message."""
    for function, replacement in overrides.items():
        overload(function, target=TARGET_NAME, jit_options=_OPTIONS, strict=False)(_always(replacement))


def _overloaded(choose: Callable[..., Any], jit_options: Mapping[str, object]) -> Callable[..., Any]:
    def function(*args: Any) -> Any:
        raise TypeError(f"only jitted code can call {choose.__name__}")

    overload(function, jit_options=dict(jit_options), strict=False)(choose)
    return function


def _always(implementation: Callable[..., Any]) -> Callable[..., Any]:
    return functools.wraps(implementation)(lambda *args, **keywords: implementation)
