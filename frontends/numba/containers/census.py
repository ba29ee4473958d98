"""Emits a search for overlaps among the blocks of memory that containers hold, by sorting their addresses."""

from collections.abc import Sequence

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.cgutils import int32_t, intp_t, voidptr_t

from ad_ir.frontends.numba.containers.addresses import VOID, call, load, moved
from ad_ir.frontends.numba.containers.pool import Pool, Rows
from ad_ir.frontends.numba.overlap import overlap
from ad_ir.frontends.numba.strided import View, larger

_WORD = 8
_LEADING_WORDS = 4


class Census:
    """Blocks are of numbered kinds, and have at most `rank` axes.

    A row has the start and the end of a block's span, its kind, and the block as an array of bytes: its address, its
    shape and its strides.
    """

    def __init__(self, pool: Pool, rank: int) -> None:
        self._context, self._builder, self._axes = pool.frame.context, pool.frame.builder, rank + 1
        self._words = _LEADING_WORDS + 2 * self._axes
        self._rows = Rows(pool, [intp_t] * self._words)

    def add(self, kind: int, block: View) -> None:
        builder, (offset, size) = self._builder, block.span()
        spare = self._axes - 1 - len(block.shape)
        shape, strides = (
            [*block.shape, block.itemsize, *[intp_t(1)] * spare],
            [*block.strides, *[intp_t(1)] * (spare + 1)],
        )
        with builder.if_then(cgutils.is_not_null(builder, size)):
            data = builder.call(_address_function(builder.module), [block.data])
            start = builder.add(data, offset)
            self._rows.append(start, builder.add(start, size), intp_t(kind), data, *shape, *strides)

    def find_clash(self, verdicts: Sequence[Sequence[int]]) -> ir.Value:
        """The verdict on the kinds of two blocks that overlap, if there is one that is not 0; else 0."""
        builder = self._builder
        table = ir.ArrayType(int32_t, len(verdicts) ** 2)([verdict for row in verdicts for verdict in row])
        function = self._search_function(cgutils.global_constant(builder.module, "verdicts", table), len(verdicts))
        return builder.call(function, [builder.bitcast(self._rows.data(), voidptr_t), self._rows.length()])

    def _search_function(self, verdicts: ir.Value, kinds: int) -> ir.Function:
        """In the order of their starts, a block can meet an earlier one only if it starts below that kind's reach."""
        module = self._builder.module
        function, builder = _helper(module, "find_clash", int32_t, voidptr_t, intp_t)
        rows, count = function.args
        with builder.if_then(builder.icmp_signed("<", count, intp_t(2))):
            builder.ret(int32_t(0))
        call(builder, "qsort", VOID, rows, count, intp_t(self._words * _WORD), _order_function(module))
        reaches = cgutils.alloca_once(builder, ir.ArrayType(intp_t, kinds))
        with cgutils.for_range(builder, count) as later:
            start, end, kind, block = self._row(builder, rows, later.index)
            with cgutils.for_range(builder, intp_t(kinds)) as other:
                position = builder.add(builder.mul(kind, intp_t(kinds)), other.index)
                verdict = builder.load(builder.gep(verdicts, [intp_t(0), position]))
                is_near = builder.icmp_signed("<", start, builder.load(builder.gep(reaches, [intp_t(0), other.index])))
                with (
                    builder.if_then(builder.and_(is_near, cgutils.is_not_null(builder, verdict)), likely=False),
                    cgutils.for_range(builder, later.index) as earlier,
                ):
                    _, _, its_kind, its_block = self._row(builder, rows, earlier.index)
                    clashes = builder.and_(builder.icmp_signed("==", its_kind, other.index), overlap(block, its_block))
                    with builder.if_then(clashes):
                        builder.ret(verdict)
            reach = builder.gep(reaches, [intp_t(0), kind])
            builder.store(larger(builder, builder.load(reach), end), reach)
        builder.ret(int32_t(0))
        return function

    def _row(self, builder: ir.IRBuilder, rows: ir.Value, index: ir.Value) -> tuple[ir.Value, ir.Value, ir.Value, View]:
        row = moved(builder, rows, builder.mul(index, intp_t(self._words * _WORD)))
        start, end, kind, data, *axes = (load(builder, row, word * _WORD, intp_t) for word in range(self._words))
        as_bytes, null = types.Array(types.uint8, self._axes, "A"), voidptr_t(None)
        shape, strides = axes[: self._axes], axes[self._axes :]
        block = View(self._context, builder, as_bytes, builder.inttoptr(data, voidptr_t), shape, strides, null, null)
        return start, end, kind, block


def _helper(module: ir.Module, name: str, result: ir.Type, *parameters: ir.Type) -> tuple[ir.Function, ir.IRBuilder]:
    """The prefix keeps its addresses out of sight, should the calling code be differentiated in its turn."""
    function = ir.Function(module, ir.FunctionType(result, parameters), module.get_unique_name(f"ad.census.{name}"))
    function.linkage = "internal"
    return function, ir.IRBuilder(function.append_basic_block("entry"))


def _address_function(module: ir.Module) -> ir.Function:
    function, builder = _helper(module, "address", intp_t, voidptr_t)
    builder.ret(builder.ptrtoint(function.args[0], intp_t))
    return function


def _order_function(module: ir.Module) -> ir.Function:
    function, builder = _helper(module, "order", int32_t, voidptr_t, voidptr_t)
    first, second = (load(builder, row, 0, intp_t) for row in function.args)
    above, below = (builder.zext(builder.icmp_signed(test, first, second), int32_t) for test in "><")
    builder.ret(builder.sub(above, below))
    return function
