"""Emits the checks, made before anything runs, that the arguments' memory is laid out as the derivative assumes."""

import itertools
from collections.abc import Sequence

from llvmlite import ir
from numba.core import cgutils

from ad_ir._diagnostics import Location, refusal
from ad_ir.frontends.numba.containers import can_be_searched, each_array, holds_arrays
from ad_ir.frontends.numba.frame import Frame
from ad_ir.frontends.numba.leaves import Array
from ad_ir.frontends.numba.overlap import overlap, overlaps_itself
from ad_ir.frontends.numba.shadows import Operand, can_use_directly
from ad_ir.frontends.numba.strided import View


def check_memory(frame: Frame, operands: Sequence[Operand], at: Location) -> None:
    with_memory = [operand for operand in operands if holds_arrays(operand.leaf.type)]
    for operand in with_memory:
        if operand.given is not None:
            _check_given_shadow(frame, operand, with_memory, at)
        if operand.leaf.active and operand.written:
            _check_items_are_distinct(frame, operand, at)
    for first, second in itertools.combinations(with_memory, 2):
        if first.written or second.written:
            if first.shadowed:
                _check_pair(frame, first, second, at)
            elif second.shadowed:
                _check_pair(frame, second, first, at)


def _check_given_shadow(frame: Frame, operand: Operand, others: Sequence[Operand], at: Location) -> None:
    name, shadow = operand.leaf.name, operand.given_view(frame)
    wrong_shape = ValueError(f"the shadow of {name} has the wrong shape: pass one with the shape of {name}")
    frame.raise_if(operand.view(frame).differs_in_shape(shadow), wrong_shape)
    for other in others:
        if can_be_searched(other.leaf.type):
            problem = f"the shadow of {name} overlaps the argument {other.leaf.name}"
            frame.raise_if(_meets(frame, shadow, other), refusal(problem, at=at, fix="give it memory of its own"))


def _check_items_are_distinct(frame: Frame, operand: Operand, at: Location) -> None:
    name = operand.leaf.name
    views = {name: operand.view(frame)}
    if operand.given is not None:
        views[f"the shadow of {name}"] = operand.given_view(frame)
    for what, view in views.items():
        problem = f"{what} overlaps itself, and the function writes {name}"
        frame.raise_if(overlaps_itself(view), refusal(problem, at=at, fix="pass a copy of it"))


def _check_pair(frame: Frame, shadowed: Operand, other: Operand, at: Location) -> None:
    builder = frame.builder
    names = f"{shadowed.leaf.name} and {other.leaf.name}"
    writes = f"the function writes {(shadowed if shadowed.written else other).leaf.name}"
    if not can_be_searched(other.leaf.type):
        raise refusal(
            f"{names} may share memory, which cannot be checked for a {other.leaf.type}, and {writes}",
            at=at,
            fix=f"pass the arrays in {other.leaf.name} directly, or in a tuple or a list",
        )

    shared = _meets(frame, shadowed.view(frame), other)
    if shadowed.given is None or other.given is None:
        frame.raise_if(shared, refusal(f"{names} share memory, and {writes}", at=at, fix="pass a copy of one of them"))
        return
    shared = builder.or_(shared, overlap(shadowed.given_view(frame), other.given_view(frame)))
    frame.raise_if(
        builder.and_(shared, builder.not_(_shadows_mirror_primals(frame, shadowed, other))),
        refusal(
            f"{names} do not overlap in the same way as their shadows, and {writes}",
            at=at,
            fix="pass separate arrays with separate shadows, or take the same views of one array and of its shadow",
        ),
    )


def _shadows_mirror_primals(frame: Frame, first: Operand, second: Operand) -> ir.Value:
    builder, direct, distances = frame.builder, [], []
    for operand in (first, second):
        primal, shadow = operand.view(frame), operand.given_view(frame)
        direct.append(can_use_directly(primal, shadow))
        distances.append(builder.sub(*(builder.ptrtoint(view.data, cgutils.intp_t) for view in (shadow, primal))))
    return builder.and_(builder.and_(*direct), builder.icmp_signed("==", *distances))


def _meets(frame: Frame, view: View, operand: Operand) -> ir.Value:
    """Whether `view` overlaps the operand, or any array that it holds."""
    if isinstance(operand.leaf, Array):
        return overlap(view, operand.view(frame))
    builder = frame.builder
    found = cgutils.alloca_once_value(builder, cgutils.false_bit)

    def visit(held: View) -> None:
        builder.store(builder.or_(overlap(view, held), builder.load(found)), found)

    each_array(frame.context, builder, operand.leaf.type, operand.value, visit)
    return builder.load(found)
