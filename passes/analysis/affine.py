"""An address as a sum of multiples of other values."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ad_ir.ir.builder import Builder
from ad_ir.ir.layout import DataLayout
from ad_ir.ir.types import I64, PointerType
from ad_ir.ir.values import Instruction, IntConstant, Value

_DEEPEST = 12


class Affine(NamedTuple):
    """In bytes. One of the terms is a pointer, with the factor 1."""

    terms: Mapping[Value, int]
    constant: int

    @property
    def is_wide(self) -> bool:
        """Whether no term can wrap around before the address does."""
        return all(term.type is I64 or isinstance(term.type, PointerType) for term in self.terms)

    def emit(self, builder: Builder, substitutes: Mapping[Value, Value]) -> Value:
        (base,) = (term for term in self.terms if isinstance(term.type, PointerType))
        address = builder.address(substitutes.get(base, base), self.constant)
        for term, factor in self.terms.items():
            if term is not base:
                address = builder.address(address, builder.binary("mul", substitutes.get(term, term), factor))
        return address


def affine(address: Value, layout: DataLayout) -> Affine:
    terms: dict[Value, int] = defaultdict(int)
    constant, pending = 0, [(address, 1, 0)]
    while pending:
        value, factor, depth = pending.pop()
        parts: list[tuple[Value, int]] = []
        if isinstance(value, IntConstant):
            constant += value.value * factor
            continue
        if isinstance(value, Instruction) and depth < _DEEPEST:
            match value.op, value.operands, value.type is I64:
                case "getelementptr", [base, *_], _:
                    offset, indices = layout.displacement(value)
                    constant, parts = constant + offset, [(base, 1), *indices]
                case (("add" | "sub"), [left, right], True):
                    parts = [(left, 1), (right, 1 if value.op == "add" else -1)]
                case (("mul" | "shl"), [left, IntConstant(value=right)], True):
                    parts = [(left, right if value.op == "mul" else 1 << right)]
        pending += ((part, factor * scale, depth + 1) for part, scale in parts)
        terms[value] += 0 if parts else factor
    return Affine({term: factor for term, factor in terms.items() if factor}, constant)
