"""The operations that change a typed List, on numba's own layout, with loads and stores of the item's type."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.cgutils import int32_t, intp_t, voidptr_t
from numba.core.typing import Signature
from numba.typed import listobject
from numba.typed.listobject import ListStatus

from ad_ir.frontends.numba.containers.addresses import call, load, store

LENGTH, CAPACITY, IS_MUTABLE, ITEMS, HEADER_BYTES = 0, 16, 24, 48, 56
_SMALLEST_CAPACITY = 4


class _List:
    def __init__(self, context: Any, builder: ir.IRBuilder, kind: types.ListType, value: ir.Value) -> None:
        self._context, self._builder, self._item_type = context, builder, kind.item_type
        self._model = context.data_model_manager[kind.item_type]
        self._item_size = intp_t(context.get_abi_sizeof(self._model.get_data_type()))
        self._header = context.make_helper(builder, kind, value).data
        self._status = cgutils.alloca_once(builder, int32_t)
        self.length = load(builder, self._header, LENGTH, intp_t)

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        builder = self._builder
        builder.store(int32_t(int(ListStatus.LIST_ERR_IMMUTABLE)), self._status)
        with builder.if_then(cgutils.is_not_null(builder, load(builder, self._header, IS_MUTABLE, int32_t))):
            builder.store(int32_t(int(ListStatus.LIST_OK)), self._status)
            yield

    def status(self) -> ir.Value:
        return self._builder.load(self._status)

    def make_room(self) -> ir.Value:
        """Whether one more item fits now. Doubling keeps the shadows, which all stay on the tape, within bounds."""
        builder, header = self._builder, self._header
        with builder.if_then(builder.icmp_signed(">=", self.length, load(builder, header, CAPACITY, intp_t)), False):
            capacity = builder.add(builder.add(self.length, self.length), intp_t(_SMALLEST_CAPACITY))
            size, kept = self._bytes(capacity), self._bytes(self.length)
            items = call(builder, "ad.container.grow", voidptr_t, load(builder, header, ITEMS), size, kept)
            failed = builder.and_(cgutils.is_null(builder, items), cgutils.is_not_null(builder, size))
            with builder.if_else(failed, likely=False) as (on_failure, on_success):
                with on_failure:
                    builder.store(int32_t(int(ListStatus.LIST_ERR_NO_MEMORY)), self._status)
                with on_success:
                    store(builder, header, ITEMS, items)
                    store(builder, header, CAPACITY, capacity)
        return cgutils.is_null(builder, self.status())

    def slot(self, index: ir.Value) -> ir.Value:
        items = load(self._builder, self._header, ITEMS, self._model.get_data_type().as_pointer())
        return self._builder.gep(items, [index], inbounds=True)

    def put(self, index: ir.Value, item: ir.Value) -> None:
        self._builder.store(self._model.as_data(self._builder, item), self.slot(index))
        self._context.nrt.incref(self._builder, self._item_type, item)

    def release(self, index: ir.Value) -> None:
        item = self._model.load_from_data_pointer(self._builder, self.slot(index))
        self._context.nrt.decref(self._builder, self._item_type, item)

    def move(self, destination: ir.Value, source: ir.Value, count: ir.Value) -> None:
        cgutils.raw_memmove(self._builder, self.slot(destination), self.slot(source), count, self._item_size)

    def resize(self, length: ir.Value) -> None:
        store(self._builder, self._header, LENGTH, length)

    def shorten(self, count: ir.Value) -> None:
        """Clearing the slots tells the analysis that what their items owned may have been freed."""
        length = self._builder.sub(self.length, count)
        if self._model.contains_nrt_meminfo():
            cgutils.memset(self._builder, self.slot(length), self._bytes(count), 0)
        self.resize(length)

    def _bytes(self, count: ir.Value) -> ir.Value:
        return self._builder.mul(count, self._item_size)


def _append(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    items = _List(context, builder, signature.args[0], args[0])
    with items.changing(), builder.if_then(items.make_room(), likely=True):
        items.put(items.length, args[1])
        items.resize(builder.add(items.length, intp_t(1)))
    return items.status()


def _set_item(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    items = _List(context, builder, signature.args[0], args[0])
    with items.changing():
        items.release(args[1])
        items.put(args[1], args[2])
    return items.status()


def _delete_item(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    items, index = _List(context, builder, signature.args[0], args[0]), args[1]
    with items.changing():
        items.release(index)
        following = builder.add(index, intp_t(1))
        items.move(index, following, builder.sub(items.length, following))
        items.shorten(intp_t(1))
    return items.status()


def _delete_slice(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    items, (start, stop, step) = _List(context, builder, signature.args[0], args[0]), args[1:]
    one, rises = intp_t(1), builder.icmp_signed(">", step, intp_t(0))
    stride = builder.select(rises, step, builder.neg(step))
    span = builder.select(rises, builder.sub(stop, start), builder.sub(start, stop))
    with items.changing(), builder.if_then(builder.icmp_signed(">", span, intp_t(0))):
        last = builder.udiv(builder.sub(span, one), stride)
        lowest = builder.select(rises, start, builder.sub(start, builder.mul(last, stride)))
        # Each deleted item is followed by a run of kept ones, which moves down over all the gaps so far.
        with cgutils.for_range(builder, builder.add(last, one)) as loop:
            index = builder.add(lowest, builder.mul(loop.index, stride))
            items.release(index)
            end = builder.select(builder.icmp_signed("==", loop.index, last), items.length, builder.add(index, stride))
            following = builder.add(index, one)
            items.move(builder.sub(index, loop.index), following, builder.sub(end, following))
        items.shorten(builder.add(last, one))
    return items.status()


REPLACEMENTS = {
    listobject._list_append: _append,
    listobject._list_setitem: _set_item,
    listobject._list_delitem: _delete_item,
    listobject._list_delete_slice: _delete_slice,
}
"""By the intrinsic that calls C code for the same purpose. Its callers have checked the indices."""
