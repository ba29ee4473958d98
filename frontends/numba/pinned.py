"""Lets jitted code use a mutable Python value, such as an array or a jitclass object, without freezing a copy of it."""

import ctypes
import functools
from typing import Any

from numba import njit, typeof
from numba.core import types
from numba.core.datamodel import default_manager
from numba.core.registry import cpu_target
from numba.extending import intrinsic


def needs_pinning(value: object) -> bool:
    """Anything else can be one of numba's constants, or cannot be compiled at all."""
    try:
        return not isinstance(value, str) and default_manager[typeof(value)].contains_nrt_meminfo()
    except ValueError:
        return False


def pinned(value: object) -> Any:
    """An intrinsic that takes nothing and returns `value`, which then lives as long as the code that may use it."""
    value_type = typeof(value)

    @functools.cache
    def storage() -> ctypes.Array[ctypes.c_char]:
        context = cpu_target.target_context
        buffer = ctypes.create_string_buffer(context.get_abi_sizeof(context.get_value_type(value_type)))
        _store_native(value, ctypes.addressof(buffer))
        return buffer

    def load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = context.add_dynamic_addr(builder, ctypes.addressof(storage()), info="bound argument")
        native = builder.load(builder.bitcast(address, context.get_value_type(value_type).as_pointer()))
        context.nrt.incref(builder, value_type, native)
        return native

    return intrinsic(lambda typing_context: (value_type(), load))


def _type_store(typing_context: Any, value: types.Type, address: types.Type) -> Any:
    def store(context: Any, builder: Any, signature: Any, args: Any) -> None:
        context.nrt.incref(builder, value, args[0])
        builder.store(args[0], builder.inttoptr(args[1], args[0].type.as_pointer()))

    return types.none(value, types.uintp), store


_store = intrinsic(_type_store)
_store_native = njit(lambda value, address: _store(value, address))
