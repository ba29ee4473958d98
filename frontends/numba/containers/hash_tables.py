"""The operations of a typed Dict or Set. numba's C code keeps the table; this shows what happens to the entries."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.cgutils import int32_t, intp_t, voidptr_t
from numba.core.typing import Signature
from numba.typed import dictobject, setobject
from numba.typed.dictobject import DKIX, Status

from ad_ir.frontends.numba.containers.addresses import call, field, load, moved, note_move, part_of, store
from ad_ir.frontends.numba.containers.table_format import (
    BLOCK,
    FILLED_ENTRIES,
    FREE_ENTRIES,
    HASH,
    KEY,
    LENGTH,
    TABLE_BYTES,
    TableFormat,
    is_live,
    key_in_memory,
)

_ITERATOR_POSITION = 24


class _Table:
    def __init__(self, context: Any, builder: ir.IRBuilder, kind: types.Type, address: ir.Value) -> None:
        self._context, self._builder, self._kind, self._address = context, builder, kind, address
        self.format = TableFormat.of(context, kind)

    @staticmethod
    def of(context: Any, builder: ir.IRBuilder, kind: types.Type, value: ir.Value) -> "_Table":
        return _Table(context, builder, kind, context.make_helper(builder, kind, value).data)

    def call(self, name: str, result: ir.Type, *args: ir.Value) -> ir.Value:
        return call(self._builder, f"{self.format.family}_{name}", result, self._address, *args)

    def count(self, offset: int) -> ir.Value:
        return _count(self._builder, load(self._builder, self._address, BLOCK), offset)

    def entry(self, index: ir.Value) -> ir.Value:
        builder, block = self._builder, load(self._builder, self._address, BLOCK)
        entries = part_of(builder, block, self.format.entries_offset(builder, block))
        # By type: LLVM may merge two products into a phi, where the stride can no longer be seen.
        typed = builder.bitcast(entries, ir.ArrayType(cgutils.int8_t, self.format.stride).as_pointer())
        return builder.bitcast(builder.gep(typed, [index]), voidptr_t)

    def key(self, entry: ir.Value) -> ir.Value:
        return self._read(entry, KEY, self._kind.key_type)

    def value(self, entry: ir.Value) -> ir.Value:
        return self._read(entry, self.format.value_offset, self._kind.value_type)

    def set_value(self, entry: ir.Value, data: ir.Value) -> None:
        store(self._builder, entry, self.format.value_offset, data)

    def find(self, key: ir.Value, hashed: ir.Value) -> ir.Value:
        """The index of a dictionary's entry, or a negative number."""
        return self.call("lookup", intp_t, key, hashed, self.scratch())

    def scratch(self) -> ir.Value:
        """Room for what C code copies out of an entry, which is read from the entry instead."""
        return cgutils.alloca_once(self._builder, intp_t, size=self.format.stride // 8)

    def adopt_block(self) -> None:
        builder, address = self._builder, self._address
        size = self.format.block_bytes(builder, load(builder, address, BLOCK))
        block = call(builder, "ad.container.adopt", voidptr_t, moved(builder, address, BLOCK), size)
        store(builder, address, BLOCK, block)

    @contextlib.contextmanager
    def adding(self, key: ir.Value) -> Iterator[None]:
        """Around the C call that adds an absent key. A full table first moves its live entries to a new block."""
        builder = self._builder
        is_full = builder.icmp_signed("<=", self.count(FREE_ENTRIES), intp_t(0))
        old_entries, length = self.entry(intp_t(0)), self._length()
        with builder.if_then(is_full, likely=False):
            self._close_gaps()
        yield
        with builder.if_then(builder.icmp_signed(">", self._length(), length), likely=True):
            with builder.if_then(is_full, likely=False):
                self.adopt_block()
                note_move(builder, self.entry(intp_t(0)), old_entries, builder.mul(length, intp_t(self.format.stride)))
            note_move(builder, moved(builder, self.last_entry(), KEY), key, intp_t(self.format.key_bytes))
            self._note_length()

    def last_entry(self) -> ir.Value:
        return self.entry(self._builder.sub(self.count(FILLED_ENTRIES), intp_t(1)))

    def last_live_entry(self) -> ir.Value:
        builder = self._builder
        index = cgutils.alloca_once_value(builder, self.count(FILLED_ENTRIES))
        search, found = builder.append_basic_block("search"), builder.append_basic_block("found")
        builder.branch(search)
        builder.position_at_end(search)
        builder.store(builder.sub(builder.load(index), intp_t(1)), index)
        entry = self.entry(builder.load(index))
        builder.cbranch(is_live(builder, _count(builder, entry, HASH)), found, search)
        builder.position_at_end(found)
        return entry

    def is_empty(self) -> ir.Value:
        return cgutils.is_null(self._builder, self._length())

    def note_removal(self) -> None:
        """Some entry was overwritten, and what it owned may have been freed. Its shadow is never read again."""
        first = self.entry(intp_t(0))
        note_move(self._builder, first, first, intp_t(self.format.stride))
        self._note_length()

    def _length(self) -> ir.Value:
        return _count(self._builder, self._address, LENGTH)

    def _note_length(self) -> None:
        store(self._builder, self._address, LENGTH, self._length())

    def _close_gaps(self) -> None:
        builder, filled = self._builder, self.count(FILLED_ENTRIES)
        with builder.if_then(builder.icmp_signed("!=", filled, self._length())):
            kept = cgutils.alloca_once_value(builder, intp_t(0))
            with cgutils.for_range(builder, filled) as loop:
                entry = self.entry(loop.index)
                with builder.if_then(is_live(builder, _count(builder, entry, HASH))):
                    note_move(builder, self.entry(builder.load(kept)), entry, intp_t(self.format.stride))
                    builder.store(builder.add(builder.load(kept), intp_t(1)), kept)

    def _read(self, entry: ir.Value, offset: int, kind: types.Type) -> ir.Value:
        model = self._context.data_model_manager[kind]
        return model.load_from_data_pointer(self._builder, field(self._builder, entry, offset, model.get_data_type()))


def _count(builder: ir.IRBuilder, address: ir.Value, offset: int) -> ir.Value:
    return call(builder, "ad.container.count", intp_t, moved(builder, address, offset))


def _copied(context: Any, builder: ir.IRBuilder, kind: types.Type, item: ir.Value) -> ir.Value:
    """A record is a pointer, which must not be to the entry where numba hands out a copy."""
    model = context.data_model_manager[kind]
    return model.load_from_data_pointer(builder, cgutils.alloca_once_value(builder, model.as_data(builder, item)))


def _new(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    item_types = [reference.instance_type for reference in signature.args[1:]]
    sizes = [intp_t(context.get_abi_sizeof(context.get_data_type(item))) for item in item_types]
    room, slot = context.cast(builder, args[0], signature.args[0], types.intp), cgutils.alloca_once(builder, voidptr_t)
    if len(item_types) == 2:
        kind, name = types.DictType(*item_types), "dictionary"
        status = call(builder, "numba_dict_new_sized", int32_t, slot, room, *sizes)
    else:
        kind, name = types.SetType(*item_types), "set"
        status = call(builder, "numba_set_new_sized", int32_t, slot, *sizes, room)
    with builder.if_then(cgutils.is_not_null(builder, status), likely=False):
        context.call_conv.return_user_exc(builder, RuntimeError, (f"Failed to allocate {name}",))
    address = call(builder, "ad.container.adopt", voidptr_t, slot, intp_t(TABLE_BYTES))
    _Table(context, builder, kind, address).adopt_block()
    return address


def _look_up(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    table, kind = _Table.of(context, builder, signature.args[0], args[0]), signature.args[0].value_type
    index = table.find(key_in_memory(context, builder, signature.args[1], args[1]), args[2])
    found = cgutils.alloca_once_value(builder, context.make_optional_none(builder, kind))
    with builder.if_then(builder.icmp_signed(">=", index, intp_t(0))):
        value = _copied(context, builder, kind, table.value(table.entry(index)))
        context.nrt.incref(builder, kind, value)
        builder.store(context.make_optional_value(builder, kind, value), found)
    return context.make_tuple(builder, signature.return_type, [index, builder.load(found)])


def _insert(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    table, kind = _Table.of(context, builder, signature.args[0], args[0]), signature.args[3]
    key, hashed, value = key_in_memory(context, builder, signature.args[1], args[1]), args[2], args[3]
    data = context.data_model_manager[kind].as_data(builder, value)
    index, status = table.find(key, hashed), cgutils.alloca_once_value(builder, int32_t(int(Status.ERR_CMP_FAILED)))
    with builder.if_then(builder.icmp_signed(">=", index, intp_t(0))):
        entry = table.entry(index)
        context.nrt.incref(builder, kind, value)
        context.nrt.decref(builder, kind, table.value(entry))
        table.set_value(entry, data)
        builder.store(int32_t(int(Status.OK_REPLACED)), status)
    with builder.if_then(builder.icmp_signed("==", index, intp_t(int(DKIX.EMPTY)))):
        with table.adding(key):
            slot = cgutils.alloca_once_value(builder, data)
            builder.store(table.call("insert", int32_t, key, hashed, slot, table.scratch()), status)
        with builder.if_then(cgutils.is_null(builder, builder.load(status)), likely=True):
            table.set_value(table.last_entry(), data)
    return builder.load(status)


def _delete(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    table = _Table.of(context, builder, signature.args[0], args[0])
    status = table.call("delitem", int32_t, *args[1:])
    table.note_removal()
    return status


def _pop_item(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    table, kind = _Table.of(context, builder, signature.args[0], args[0]), signature.return_type[1].type
    popped = cgutils.alloca_once_value(builder, context.make_optional_none(builder, kind))
    with builder.if_then(builder.not_(table.is_empty())):
        entry = table.last_live_entry()
        pair = [
            _copied(context, builder, *both) for both in zip(kind, (table.key(entry), table.value(entry)), strict=True)
        ]
        builder.store(context.make_optional_value(builder, kind, context.make_tuple(builder, kind, pair)), popped)
    status = table.call("popitem", int32_t, table.scratch(), table.scratch())
    table.note_removal()
    return context.make_tuple(builder, signature.return_type, [status, builder.load(popped)])


def _add(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    table = _Table.of(context, builder, signature.args[0], args[0])
    key, status = key_in_memory(context, builder, signature.args[1], args[1]), cgutils.alloca_once(builder, int32_t)
    with builder.if_else(cgutils.is_null(builder, table.call("contains", intp_t, key, args[2]))) as (absent, present):
        with absent, table.adding(key):
            builder.store(table.call("add", int32_t, key, args[2]), status)
        with present:  # or the comparison failed, which this reports
            builder.store(table.call("add", int32_t, key, args[2]), status)
    return builder.load(status)


def _discard(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value]) -> ir.Value:
    table = _Table.of(context, builder, signature.args[0], args[0])
    status = table.call("discard", int32_t, key_in_memory(context, builder, signature.args[1], args[1]), args[2])
    table.note_removal()
    return status


def _advance(context: Any, builder: ir.IRBuilder, signature: Signature, args: Sequence[ir.Value], result: Any) -> None:
    kind = signature.args[0]
    iterator = context.make_helper(builder, kind, args[0])
    table = _Table.of(context, builder, kind.parent, iterator.parent)
    unread = [table.scratch() for _ in range(2 if isinstance(kind, types.DictIteratorType) else 1)]
    status = call(builder, f"{table.format.family}_iter_next", int32_t, iterator.state, *unread)
    result.set_valid(cgutils.is_null(builder, status))
    with builder.if_then(cgutils.is_null(builder, status)):
        entry = table.entry(builder.sub(_count(builder, iterator.state, _ITERATOR_POSITION), intp_t(1)))
        if isinstance(kind.iterable, types.DictItemsIterableType):
            result.yield_(context.make_tuple(builder, kind.yield_type, [table.key(entry), table.value(entry)]))
        elif isinstance(kind.iterable, types.DictValuesIterableType):
            result.yield_(table.value(entry))
        else:
            result.yield_(table.key(entry))


next_item = imputils.iternext_impl(imputils.RefType.BORROWED)(_advance)

REPLACEMENTS = {
    dictobject._dict_new_sized: _new,
    dictobject._dict_lookup: _look_up,
    dictobject._dict_insert: _insert,
    dictobject._dict_delitem: _delete,
    dictobject._dict_popitem: _pop_item,
    setobject._set_new_sized: _new,
    setobject._set_add: _add,
    setobject._set_discard: _discard,
}
"""By the intrinsic that only calls the C code."""
