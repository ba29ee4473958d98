"""An automatic differentiation compiler for LLVM IR."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ad_ir._api import adjoint, grad, tangent, value_and_grad
    from ad_ir._check_grads import check_grads
    from ad_ir._diagnostics import DifferentiationError
    from ad_ir._differentiate import differentiate
    from ad_ir.frontends.numba.dup import Dup

__all__ = [
    "DifferentiationError",
    "Dup",
    "adjoint",
    "check_grads",
    "differentiate",
    "grad",
    "tangent",
    "value_and_grad",
]

# Names are imported on first use: numba takes far longer to import than differentiating a small module does.
_MODULES = {
    "DifferentiationError": "_diagnostics",
    "Dup": "frontends.numba.dup",
    "adjoint": "_api",
    "check_grads": "_check_grads",
    "differentiate": "_differentiate",
    "grad": "_api",
    "tangent": "_api",
    "value_and_grad": "_api",
}

if not TYPE_CHECKING:  # or type checkers would accept any attribute

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
        return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
