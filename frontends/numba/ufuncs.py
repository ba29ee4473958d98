"""`@vectorize`, `@guvectorize` and `@stencil` functions, given to another target with their kernels compiled for it."""

import copy
from collections.abc import Callable
from typing import Any

from numba.core import types
from numba.core.typing.templates import AbstractTemplate
from numba.np.ufunc.dufunc import DUFunc, DUFuncLowerer
from numba.np.ufunc.gufunc import GUFunc, GUFuncLowerer
from numba.stencils.stencil import StencilFunc, StencilFuncLowerer


class _UfuncTwin:
    """Stands for a ufunc in numba's own typing and lowering, and differs only in where its kernels come from."""

    def __init__(self, original: DUFunc | GUFunc, jit: Callable[..., Any]) -> None:
        self._original = original
        self._generalised = isinstance(original, GUFunc)
        source = original._dispatcher
        options = source.targetoptions | (original.gufunc_builder.targetoptions if self._generalised else {})
        self._kernel = jit(**options | {"error_model": "numpy", "locals": source.locals})(source.py_func)
        self._kernel.stand_for(source)
        self.lowerer = (GUFuncLowerer if self._generalised else DUFuncLowerer)(self)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._original, name)

    def type_call(self, args: tuple[types.Type, ...], keywords: dict[str, types.Type]) -> Any:
        return type(self._original)._type_me(self, args, keywords)

    def find_ewise_function(self, elements: tuple[types.Type, ...]) -> tuple[Any, Any]:
        signature, _ = self._original.find_ewise_function(elements)
        if signature is None:
            if self._original._frozen:
                return None, None
            signature = self._original._get_function_type(*elements) if self._generalised else tuple(elements)
        self._kernel.compile(signature)
        compiled = self._kernel.overloads[getattr(signature, "args", signature)]
        if compiled.library not in self.lowerer.libs:
            self.lowerer.libs.append(compiled.library)
        return compiled.signature, compiled


def install_ufunc(ufunc: DUFunc | GUFunc, context: Any, jit: Callable[..., Any]) -> None:
    twin = _UfuncTwin(ufunc, jit)
    template = type("UfuncTyping", (AbstractTemplate,), {"key": ufunc, "generic": twin.type_call})
    context.typing_context.insert_user_function(ufunc, template)
    inputs = (types.Any,) * ufunc.nin
    context.insert_func_defn([(twin.lowerer, ufunc, args) for args in (inputs + (types.Array,) * ufunc.nout, inputs)])
    if isinstance(ufunc, DUFunc):
        ufunc._install_ufunc_attributes(template)
        ufunc._install_ufunc_methods(template)
        context.refresh()


def stencil_caller(stencil: StencilFunc) -> Any:
    """A Python function that applies it, with the kernel's name, place and parameters, and `out`."""
    kernel = stencil.kernel_ir.func_id.func
    names = ", ".join(stencil.kernel_ir.arg_names)
    call = f"_stencil({names}) if out is None else _stencil({names}, out=out)"
    source = "\n" * (kernel.__code__.co_firstlineno - 1) + f"lambda {names}, out=None: {call}"
    caller = eval(compile(source, kernel.__code__.co_filename, "eval"), {"_stencil": stencil, "__name__": "ad_ir"})
    caller.__name__ = kernel.__name__
    return caller


def install_stencil(stencil: StencilFunc, context: Any) -> None:
    twin = copy.copy(stencil)
    twin._typingctx, twin._targetctx = context.typing_context, context
    twin._type_cache, twin._lower_me = {}, StencilFuncLowerer(twin)
    twin._install_type(context.typing_context)
    context.typing_context.insert_global(stencil, context.typing_context.resolve_value_type(twin))
