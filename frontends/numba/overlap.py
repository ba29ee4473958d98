"""Emits code that tests whether arrays share memory."""

import contextlib
import itertools

from llvmlite import ir
from numba.core import cgutils
from numba.core.cgutils import intp_t

from ad_ir.frontends.numba.strided import View, any_of, larger, smaller, total


def overlaps_itself(view: View) -> ir.Value:
    """False if each stride clears all the smaller axes, as in any slice or transpose. Errs towards true."""
    if view.contiguous:
        return cgutils.false_bit
    builder, steps, clashes = view.builder, view.steps(), []
    for axis, (stride, last) in enumerate(steps):
        inner = [
            builder.select(builder.icmp_signed("<=", other, stride), builder.mul(other, other_last), intp_t(0))
            for other, other_last in steps[:axis] + steps[axis + 1 :]
        ]
        too_close = builder.icmp_signed("<", stride, total(builder, [view.itemsize, *inner]))
        clashes.append(builder.and_(too_close, builder.icmp_signed(">", last, intp_t(0))))
    return builder.and_(any_of(builder, clashes), builder.not_(view.is_empty()))


def can_use_directly(primal: View, shadow: View) -> ir.Value:
    """Whether each item of `shadow` lies at the offset of its primal, and at no other's."""
    if primal.contiguous and primal.type.layout == shadow.type.layout:
        return cgutils.true_bit
    builder = primal.builder
    return builder.not_(builder.or_(primal.differs_in_strides(shadow), overlaps_itself(primal)))


def overlap(first: View, second: View) -> ir.Value:
    """Whether the two share a byte. Exact: two columns of a matrix do not."""
    builder = first.builder
    (first_start, first_end), (second_start, second_end) = _bounds(first), _bounds(second)
    spans_meet = builder.icmp_signed(
        "<", larger(builder, first_start, second_start), smaller(builder, first_end, second_end)
    )
    if first.contiguous and second.contiguous:
        return spans_meet

    # Count the first's items up from its lowest and the second's down from its highest: two of them meet when their
    # offsets add up to the distance between those ends, give or take the size of an item.
    shared = cgutils.alloca_once_value(builder, cgutils.false_bit)
    with builder.if_then(spans_meet, likely=False):
        high = builder.sub(builder.sub(second_end, first_start), intp_t(1))
        low = builder.sub(high, intp_t(first.itemsize.constant + second.itemsize.constant - 2))
        steps = first.steps() + second.steps()
        search = _offset_search(builder.module, len(steps))
        builder.store(builder.call(search, [low, high, *itertools.chain(*steps)]), shared)
    return builder.load(shared)


def _bounds(view: View) -> tuple[ir.Value, ir.Value]:
    offset, size = view.span()
    start = view.builder.add(view.builder.ptrtoint(view.data, intp_t), offset)
    return start, view.builder.add(start, size)


def _offset_search(module: ir.Module, axes: int) -> ir.Function:
    """`i1 (low, high, stride, last, ...)`: whether some sum of `stride * index`, `0 <= index <= last`, is in range."""
    function_type = ir.FunctionType(cgutils.bool_t, [intp_t] * (2 + 2 * axes))
    function = cgutils.get_or_insert_function(module, function_type, f"offset_search.{axes}")
    if not function.is_declaration:
        return function
    function.linkage = "internal"
    function.attributes.add("noinline")
    builder = ir.IRBuilder(function.append_basic_block("entry"))
    low, high = function.args[:2]
    strides, lasts = _by_falling_stride(builder, list(function.args[2::2]), list(function.args[3::2]))

    # Each loop tries only the indices from which the smaller strides can still reach the range: seldom more than two.
    with contextlib.ExitStack() as loops:
        for axis in range(axes):
            stride = larger(builder, strides[axis], intp_t(1))
            rest = total(builder, list(map(builder.mul, strides[axis + 1 :], lasts[axis + 1 :])))
            shortfall = larger(builder, builder.sub(low, rest), intp_t(0))
            first = builder.sdiv(builder.add(shortfall, builder.sub(stride, intp_t(1))), stride)
            last = builder.select(cgutils.is_null(builder, strides[axis]), intp_t(0), lasts[axis])
            stop = builder.add(smaller(builder, last, builder.sdiv(high, stride)), intp_t(1))
            offset = builder.mul(stride, loops.enter_context(cgutils.for_range(builder, stop, start=first)).index)
            low, high = builder.sub(low, offset), builder.sub(high, offset)
        builder.ret(cgutils.true_bit)
        builder.position_at_end(function.append_basic_block("found"))
    builder.ret(cgutils.false_bit)
    return function


def _by_falling_stride(
    builder: ir.IRBuilder, strides: list[ir.Value], lasts: list[ir.Value]
) -> tuple[list[ir.Value], list[ir.Value]]:
    """Sorts the axes, and folds those of equal stride into one."""
    for i, j in itertools.combinations(range(len(strides)), 2):
        swap = builder.icmp_signed("<", strides[i], strides[j])
        for values in (strides, lasts):
            values[i], values[j] = (
                builder.select(swap, values[j], values[i]),
                builder.select(swap, values[i], values[j]),
            )
    for i, j in itertools.pairwise(range(len(strides))):
        moved = builder.select(builder.icmp_signed("==", strides[i], strides[j]), lasts[i], intp_t(0))
        lasts[i], lasts[j] = builder.sub(lasts[i], moved), builder.add(lasts[j], moved)
    return strides, lasts
