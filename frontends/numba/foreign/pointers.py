"""Turns constant function pointers into named functions, so that models apply to them and refusals can name them."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.ccallback import CFunc

from ad_ir.frontends import libm
from ad_ir.frontends.numba.foreign import scipy_special


def is_foreign(value_type: types.Type, value: object) -> bool:
    return isinstance(value_type, types.ExternalFunctionPointer) or (
        isinstance(value_type, types.FunctionType) and isinstance(value, CFunc | types.WrapperAddressProtocol)
    )


def foreign_constant(
    context: Any, builder: ir.IRBuilder, value_type: types.Type, value: Any, jit: Callable[..., Any]
) -> ir.Value:
    """A value that `is_foreign`. The source of a `@cfunc` is compiled again, with `jit`."""
    name = getattr(value, "__name__", "")
    name = name if name.isidentifier() and name.isascii() else "foreign"
    if isinstance(value_type, types.ExternalFunctionPointer):
        declared = context.get_function_pointer_type(value_type).pointee
        return _function_at(value_type.get_pointer(value), name, builder.module, declared)

    value_type = value_type.get_precise()
    declared = context.get_value_type(value_type.ftype).pointee
    function = context.make_helper(builder, value_type)
    function.py_addr = context.add_dynamic_addr(builder, id(value), info=name)
    address = value.address if isinstance(value, CFunc) else value.__wrapper_address__()
    function.c_addr = builder.bitcast(_function_at(address, name, builder.module, declared), cgutils.voidptr_t)
    if isinstance(value, CFunc):
        compiled = _twin(value, jit).get_compile_result(value_type.signature)
        context.add_linking_libs([compiled.library])
        twin = context.declare_function(builder.module, compiled.fndesc)
        function.jit_addr = builder.bitcast(twin, cgutils.voidptr_t)
    return function._getvalue()


def recognised_symbol(function: ir.Function) -> ir.Function:
    """What to call for an external function, which may be one of SciPy's under a name of the user's choosing."""
    address = llvm.address_of_symbol(function.name)
    return scipy_special.function_at(address, function.module, function.function_type) or function


def _function_at(address: int, name: str, module: ir.Module, declared: ir.FunctionType) -> ir.Value:
    if special := scipy_special.function_at(address, module, declared):
        return special
    symbol = _mathematical_functions().get(address)
    if symbol is None:
        # The address keeps apart functions of one name, and keeps LLVM from assuming that it knows the function.
        symbol = f"{scipy_special.name_at(address) or name}.{address:#x}"
        llvm.add_symbol(symbol, address)
    function = cgutils.get_or_insert_function(module, declared, symbol)
    return function if function.function_type == declared else function.bitcast(declared.as_pointer())


@functools.cache
def _mathematical_functions() -> dict[int | None, str]:
    """By address. Where one has several names, the first is the usual one."""
    process = ctypes.CDLL(None)
    names = [name for name, model in libm.MODELS.items() if model.rule and hasattr(process, name)]
    return {ctypes.cast(process[name], ctypes.c_void_p).value: name for name in reversed(names)}


@functools.cache
def _twin(function: CFunc, jit: Callable[..., Any]) -> Any:
    compiler = function._compiler
    options = compiler.targetoptions | {"locals": compiler.locals, "pipeline_class": compiler.pipeline_class}
    twin = jit(**options)(function._pyfunc)
    twin.compile(function._sig)
    return twin
