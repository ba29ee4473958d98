"""Emits code that makes the containers and arrays of a gradient. Their items are all zero bytes at first."""

from collections.abc import Callable
from dataclasses import replace

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.cgutils import intp_t, voidptr_t
from numba.cpython.listobj import ListInstance
from numba.typed.dictobject import new_dict
from numba.typed.listobject import new_list

from ad_ir.frontends.numba.containers import typed_lists
from ad_ir.frontends.numba.containers.addresses import load, store
from ad_ir.frontends.numba.containers.storage import size_of
from ad_ir.frontends.numba.frame import Frame
from ad_ir.frontends.numba.strided import View

_ALIGNMENT = 32
_NO_MEMORY = MemoryError("a gradient does not fit in memory")


def make_array(frame: Frame, like: View, address: ir.Value) -> None:
    context, builder, dense = frame.context, frame.builder, like.dense()
    meminfo = context.nrt.meminfo_alloc_aligned_unchecked(builder, dense.span()[1], _ALIGNMENT)
    frame.raise_if(cgutils.is_null(builder, meminfo), _NO_MEMORY)
    array = replace(dense, data=context.nrt.meminfo_data(builder, meminfo), meminfo=meminfo, parent=voidptr_t(None))
    array.zero()
    store(builder, address, 0, array.value())


def make_list(frame: Frame, kind: types.List | types.ListType, length: ir.Value, address: ir.Value) -> None:
    context, builder, item = frame.context, frame.builder, kind.dtype
    if isinstance(kind, types.List):
        succeeded, items = ListInstance.allocate_ex(context, builder, kind, length)
        frame.raise_if(builder.not_(succeeded), _NO_MEMORY)
        items.size = length
        store(builder, address, 0, items.value)
        return
    value = _call_jitted(frame, lambda room: new_list(item, room), kind, length)
    header = context.make_helper(builder, kind, value).data
    cgutils.memset(builder, load(builder, header, typed_lists.ITEMS), builder.mul(length, intp_t(size_of(item))), 0)
    store(builder, header, typed_lists.LENGTH, length)
    store(builder, address, 0, value)


def make_dict(frame: Frame, kind: types.DictType, room: ir.Value, address: ir.Value) -> None:
    """Its entries stay where they are until there are more than `room`."""
    key, value = kind.key_type, kind.value_type
    store(frame.builder, address, 0, _call_jitted(frame, lambda room: new_dict(key, value, room), kind, room))


def _call_jitted(frame: Frame, make: Callable[[int], object], result: types.Type, room: ir.Value) -> ir.Value:
    context, builder, signature = frame.context, frame.builder, result(types.intp)
    compiled = context.compile_subroutine(builder, make, signature)
    status, value = context.call_internal_no_propagate(builder, compiled.fndesc, signature, [room])
    frame.raise_if(status.is_error, _NO_MEMORY)
    return value
