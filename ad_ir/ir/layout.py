"""Sizes and offsets of types in memory, on targets with 64-bit pointers."""

import re
from collections.abc import Iterator, Sequence

from ad_ir.ir.types import FloatType, IntType, PointerType, SequenceType, StructType, Type, member_of, members_of
from ad_ir.ir.values import Instruction, IntConstant, Value


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class DataLayout:
    def __init__(self, description: str) -> None:
        declared = {int(bits): int(abi) // 8 for bits, abi in re.findall(r"(?:^|-)i(\d+):(\d+)", description)}
        self._integer_alignments = {8: 1, 16: 2, 32: 4, 64: 4} | declared
        self._offsets: dict[StructType, list[int]] = {}

    def stored_size(self, type_: Type) -> int:
        """The bytes that a load or a store touches."""
        if isinstance(type_, IntType | FloatType):
            return (type_.bits + 7) // 8
        if isinstance(type_, PointerType):
            return 8
        if isinstance(type_, SequenceType):
            if type_.is_vector and isinstance(type_.element, IntType | FloatType):  # its lanes have no padding
                return (type_.count * type_.element.bits + 7) // 8
            return type_.count * self.size(type_.element)
        assert isinstance(type_, StructType), f"{type_} has no size"
        return self._struct_offsets(type_)[-1]

    def size(self, type_: Type) -> int:
        """The distance between the elements of an array."""
        return _round_up(self.stored_size(type_), self.alignment(type_))

    def alignment(self, type_: Type) -> int:
        if isinstance(type_, IntType):
            known = self._integer_alignments
            return known[min((bits for bits in known if bits >= type_.bits), default=max(known))]
        if isinstance(type_, StructType):
            return 1 if type_.packed else max(map(self.alignment, type_.members), default=1)
        if isinstance(type_, SequenceType) and not type_.is_vector:
            return self.alignment(type_.element)
        return 1 << (self.stored_size(type_) - 1).bit_length()

    def offset(self, aggregate: Type, index: int) -> int:
        if isinstance(aggregate, StructType):
            return self._struct_offsets(aggregate)[index]
        return index * self.size(member_of(aggregate, index))

    def leaves(self, type_: Type, start: int = 0) -> Iterator[tuple[int, Type]]:
        """The scalars within `type_`, in order, with their offsets."""
        if isinstance(type_, SequenceType | StructType):
            for index, member in enumerate(members_of(type_)):
                yield from self.leaves(member, start + self.offset(type_, index))
        else:
            yield start, type_

    def displacement(self, address: Instruction) -> tuple[int, Sequence[tuple[Value, int]]]:
        """What a `getelementptr` adds to its base, in bytes: a constant, and each variable index times a step."""
        constant, terms, container = 0, [], None
        for index in address.operands[1:]:
            assert address.element is not None
            if isinstance(container, StructType):
                assert isinstance(index, IntConstant)
                constant += self.offset(container, index.value)
                container = container.members[index.value]
                continue
            container = address.element if container is None else member_of(container, 0)
            if isinstance(index, IntConstant):
                constant += index.value * self.size(container)
            else:
                terms.append((index, self.size(container)))
        return constant, terms

    def _struct_offsets(self, struct: StructType) -> list[int]:
        """Each member's offset, then the size."""
        if struct not in self._offsets:
            offsets, end = [], 0
            for member in struct.members:
                offsets.append(end if struct.packed else _round_up(end, self.alignment(member)))
                end = offsets[-1] + self.size(member)
            self._offsets[struct] = [*offsets, _round_up(end, self.alignment(struct))]
        return self._offsets[struct]
