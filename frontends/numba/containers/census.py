"""Emits a search for overlaps among the blocks of memory that containers hold, by sorting their addresses."""

from collections.abc import Sequence

from llvmlite import ir
from numba.core import cgutils
from numba.core.cgutils import int32_t, intp_t, voidptr_t

from ad_ir.frontends.numba.containers.addresses import VOID, call, load, moved
from ad_ir.frontends.numba.containers.pool import Pool, Rows
from ad_ir.frontends.numba.strided import View, larger

_START, _END, _KIND, _ROW_BYTES = 0, 8, 16, 24


class Census:
    """Blocks are of numbered kinds. An array with gaps counts as all the bytes that it spans."""

    def __init__(self, pool: Pool) -> None:
        self._builder = pool.frame.builder
        self._rows = Rows(pool, [intp_t] * 3)

    def add(self, kind: int, block: View) -> None:
        builder, (offset, size) = self._builder, block.span()
        with builder.if_then(cgutils.is_not_null(builder, size)):
            start = builder.call(_address_function(builder.module), [moved(builder, block.data, offset)])
            self._rows.append(start, builder.add(start, size), intp_t(kind))

    def find_clash(self, verdicts: Sequence[Sequence[int]]) -> ir.Value:
        """The verdict on the kinds of two blocks that overlap, if there is one that is not 0; else 0."""
        builder, module = self._builder, self._builder.module
        table = ir.ArrayType(int32_t, len(verdicts) ** 2)([verdict for row in verdicts for verdict in row])
        constant = cgutils.global_constant(module, "verdicts", table)
        function = _search_function(module, constant, len(verdicts))
        return builder.call(function, [builder.bitcast(self._rows.data(), voidptr_t), self._rows.length()])


def _helper(module: ir.Module, name: str, result: ir.Type, *parameters: ir.Type) -> tuple[ir.Function, ir.IRBuilder]:
    """The prefix keeps its addresses out of sight, should the calling code be differentiated in its turn."""
    function = ir.Function(module, ir.FunctionType(result, parameters), module.get_unique_name(f"ad.inert.{name}"))
    function.linkage = "internal"
    return function, ir.IRBuilder(function.append_basic_block("entry"))


def _address_function(module: ir.Module) -> ir.Function:
    function, builder = _helper(module, "address", intp_t, voidptr_t)
    builder.ret(builder.ptrtoint(function.args[0], intp_t))
    return function


def _order_function(module: ir.Module) -> ir.Function:
    function, builder = _helper(module, "order", int32_t, voidptr_t, voidptr_t)
    first, second = (load(builder, row, _START, intp_t) for row in function.args)
    above, below = (builder.zext(builder.icmp_signed(test, first, second), int32_t) for test in "><")
    builder.ret(builder.sub(above, below))
    return function


def _search_function(module: ir.Module, verdicts: ir.Value, kinds: int) -> ir.Function:
    """In the order of their starts, a block meets an earlier one of some kind if it starts below that kind's reach."""
    function, builder = _helper(module, "find_clash", int32_t, voidptr_t, intp_t)
    rows, count = function.args
    with builder.if_then(builder.icmp_signed("<", count, intp_t(2))):
        builder.ret(int32_t(0))
    call(builder, "qsort", VOID, rows, count, intp_t(_ROW_BYTES), _order_function(module))
    reaches = cgutils.alloca_once(builder, ir.ArrayType(intp_t, kinds))
    with cgutils.for_range(builder, count) as block:
        row = moved(builder, rows, builder.mul(block.index, intp_t(_ROW_BYTES)))
        start, end, kind = (load(builder, row, offset, intp_t) for offset in (_START, _END, _KIND))
        with cgutils.for_range(builder, intp_t(kinds)) as other:
            position = builder.add(builder.mul(kind, intp_t(kinds)), other.index)
            verdict = builder.load(builder.gep(verdicts, [intp_t(0), position]))
            meets = builder.icmp_signed("<", start, builder.load(builder.gep(reaches, [intp_t(0), other.index])))
            with builder.if_then(builder.and_(meets, cgutils.is_not_null(builder, verdict)), likely=False):
                builder.ret(verdict)
        reach = builder.gep(reaches, [intp_t(0), kind])
        builder.store(larger(builder, builder.load(reach), end), reach)
    builder.ret(int32_t(0))
    return function
