"""Where numba's C code keeps the entries of a typed Dict or Set.

A table holds its length and the address of one block: a header, the hash index, and the entries in order of insertion.
"""

from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.cgutils import intp_t

from ad_ir.frontends.numba.containers.addresses import load

LENGTH, BLOCK, TABLE_BYTES = 0, 8, 16
INDEX_SLOTS, FREE_ENTRIES, FILLED_ENTRIES = 0, 8, 16
HASH, KEY = 0, 8
_HASH_OF_DELETED = -1
_WORD = 8


@dataclass(frozen=True)
class TableFormat:
    family: str
    """What the names of its C functions start with."""

    header_bytes: int
    index_bytes_field: int
    key_bytes: int
    value_offset: int
    stride: int

    @staticmethod
    def of(context: Any, kind: types.DictType | types.SetType) -> "TableFormat":
        def size(item: types.Type) -> int:
            return int(context.get_abi_sizeof(context.get_data_type(item)))

        key_bytes = size(kind.key_type)
        value_offset = KEY + _padded(key_bytes)
        if isinstance(kind, types.SetType):
            return TableFormat("numba_set", 72, 40, key_bytes, value_offset, value_offset)
        return TableFormat("numba_dict", 96, 48, key_bytes, value_offset, value_offset + _padded(size(kind.value_type)))

    def entries_offset(self, builder: ir.IRBuilder, block: ir.Value) -> ir.Value:
        return builder.add(intp_t(self.header_bytes), load(builder, block, self.index_bytes_field, intp_t))

    def block_bytes(self, builder: ir.IRBuilder, block: ir.Value) -> ir.Value:
        """There is an entry for two index slots out of three."""
        capacity = builder.udiv(builder.mul(load(builder, block, INDEX_SLOTS, intp_t), intp_t(2)), intp_t(3))
        return builder.add(self.entries_offset(builder, block), builder.mul(capacity, intp_t(self.stride)))


def is_live(builder: ir.IRBuilder, stored_hash: ir.Value) -> ir.Value:
    return builder.icmp_signed("!=", stored_hash, intp_t(_HASH_OF_DELETED))


def key_in_memory(context: Any, builder: ir.IRBuilder, kind: types.Type, key: ir.Value) -> ir.Value:
    """Keys are compared as bytes, padding included."""
    slot = cgutils.alloca_once_value(builder, context.data_model_manager[kind].as_data(builder, key))
    cgutils.memset_padding(builder, slot)
    return slot


def _padded(size: int) -> int:
    return size + -size % _WORD
