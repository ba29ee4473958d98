"""How the private target compiles containers, so that the analyses see each item with its own type."""

import functools
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.extending import _Intrinsic
from numba.core.typing import Signature

from ad_ir.frontends.numba.containers import hash_tables, typed_lists
from ad_ir.frontends.numba.containers.addresses import part_of

_REPLACEMENTS = typed_lists.REPLACEMENTS | hash_tables.REPLACEMENTS


def visible_operation(context: Any, key: object, signature: Signature) -> Callable[..., ir.Value] | None:
    """What to emit for an operation that numba leaves to C code, which copies items as bytes."""
    emit = _REPLACEMENTS.get(key) if isinstance(key, _Intrinsic) else None
    if isinstance(key, str) and key == "iternext":
        iterates_table = isinstance(signature.args[0], types.DictIteratorType | types.SetIteratorType)
        emit = hash_tables.next_item if iterates_table else None
    if emit is None:
        return None
    return lambda builder, args, loc=None: emit(context, builder, signature, args)


def data_helper(context: Any, builder: ir.IRBuilder, kind: types.Type, address: ir.Value | None) -> Any:
    """numba's accessor for a structure in memory."""
    helper = cgutils.create_struct_proxy(kind, kind="data")
    if isinstance(kind, types.ListPayload | types.SetPayload):
        helper = _with_header_apart(helper)
    return helper(context, builder, ref=address)


@functools.cache
def _with_header_apart(helper: type) -> type:
    """A reflected list or set keeps its counts just before its items, where they would be taken for one more item."""

    def address_of_field(self: Any, index: int) -> ir.Value:
        builder, payload = self._builder, self._value
        if index < len(self) - 1:
            payload = builder.bitcast(part_of(builder, payload, cgutils.intp_t(0)), payload.type)
        return cgutils.gep_inbounds(builder, payload, 0, index)

    return type(helper.__name__, (helper,), {"_get_ptr_by_index": address_of_field})
