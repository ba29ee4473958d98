"""Emits the code that gives each leaf its companions before a derivative runs, and collects from them afterwards.

A derivative addresses a shadow at its primal's byte offsets, so the two must have the same strides.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from llvmlite import ir
from numba.core import cgutils

from ad_ir.frontends.numba.frame import Frame
from ad_ir.frontends.numba.leaves import ActiveScalar, Array, Leaf
from ad_ir.frontends.numba.overlap import overlaps_itself
from ad_ir.frontends.numba.strided import View
from ad_ir.passes import Activity, Mode


@dataclass(frozen=True)
class Operand:
    """A leaf at run time."""

    leaf: Leaf
    value: ir.Value
    given: ir.Value | None
    """The caller's shadow."""

    written: bool
    shadowed: bool

    def view(self, frame: Frame) -> View:
        return View.of(frame.context, frame.builder, self.leaf.type, self.value)

    def given_view(self, frame: Frame) -> View:
        return View.of(frame.context, frame.builder, self.leaf.shadow, self.given)


class Binding(NamedTuple):
    value: ir.Value
    """What the function is given for the leaf."""

    companions: list[ir.Value]
    """One for each of the leaf's parameters that has one."""

    collect: Callable[[], ir.Value | None] = lambda: None
    """Emits what follows a successful call, and gives a new reference to the gradient, if one is made."""


def bind(frame: Frame, operand: Operand, mode: Mode) -> Binding:
    leaf = operand.leaf
    if isinstance(leaf, ActiveScalar):
        return _bind_tangent(frame, operand) if mode is Mode.FORWARD else _bind_adjoint(frame, operand)
    if isinstance(leaf, Array) and leaf.active:
        return _bind_gradient(frame, operand) if operand.given is None else _bind_given(frame, operand, mode)
    if operand.shadowed:
        return Binding(operand.value, [_zeros_like(frame, operand.view(frame)).data])
    lent = [parameter for parameter in leaf.parameters(frame.context) if parameter.activity is Activity.LENT]
    return Binding(operand.value, [cgutils.voidptr_t(None) for _ in lent])


def can_use_directly(primal: View, shadow: View) -> ir.Value:
    if primal.contiguous and primal.type.layout == shadow.type.layout:
        return cgutils.true_bit
    builder = primal.builder
    return builder.not_(builder.or_(primal.differs_in_strides(shadow), overlaps_itself(primal)))


def _bind_tangent(frame: Frame, operand: Operand) -> Binding:
    leaf = operand.leaf
    tangent = frame.context.cast(frame.builder, operand.given, leaf.shadow, leaf.type)
    return Binding(operand.value, leaf.flatten(frame.context, frame.builder, tangent))


def _bind_adjoint(frame: Frame, operand: Operand) -> Binding:
    context, builder, leaf = frame.context, frame.builder, operand.leaf
    slots = [cgutils.alloca_once(builder, parameter.type, zfill=True) for parameter in leaf.parameters(context)]
    return Binding(operand.value, slots, lambda: leaf.rebuild(context, builder, list(map(builder.load, slots))))


def _bind_gradient(frame: Frame, operand: Operand) -> Binding:
    primal = _with_distinct_items(frame, operand.view(frame))
    shadow = _zeros_like(frame, primal)
    gradient = shadow.dense() if primal.contiguous else frame.allocate_like(primal.dense())

    def collect() -> ir.Value:
        if not primal.contiguous:
            gradient.copy_items(shadow)
        value = gradient.value()
        frame.context.nrt.incref(frame.builder, gradient.type, value)
        return value

    return Binding(primal.value(), [shadow.data], collect)


def _bind_given(frame: Frame, operand: Operand, mode: Mode) -> Binding:
    """A shadow that is laid out differently from its primal goes through a stand-in."""
    builder, given = frame.builder, operand.given_view(frame)
    if not given.type.mutable and (mode is Mode.REVERSE or operand.written):
        raise TypeError(f"the shadow of {operand.leaf.name} is read-only: pass a writable array")
    primal = _with_distinct_items(frame, operand.view(frame))
    direct = can_use_directly(primal, given)
    if direct is cgutils.true_bit:
        return Binding(operand.value, [given.data])

    # Such a shadow is only added to, and may be another argument's as well: copying back would undo their additions.
    accumulates = mode is Mode.REVERSE and not operand.written
    data = cgutils.alloca_once_value(builder, given.data)
    with builder.if_then(builder.not_(direct)):
        stand_in = _zeros_like(frame, primal)
        if not accumulates:
            stand_in.take_floats(given, add=False)
        builder.store(stand_in.data, data)
    shadow = replace(primal, data=builder.load(data))

    def collect() -> None:
        if accumulates or operand.written:
            with builder.if_then(builder.not_(direct)):
                given.take_floats(shadow, add=accumulates)

    return Binding(primal.value(), [shadow.data], collect)


def _zeros_like(frame: Frame, view: View) -> View:
    zeros = frame.allocate_like(view)
    zeros.zero()
    return zeros


def _with_distinct_items(frame: Frame, view: View) -> View:
    """A dense copy of an array that overlaps itself, whose shadow would sum what should be separate entries."""
    if view.contiguous:
        return view
    builder = frame.builder
    chosen = cgutils.alloca_once_value(builder, view.value())
    with builder.if_then(overlaps_itself(view), likely=False):
        copy = frame.allocate_like(view.dense())
        copy.copy_items(view)
        builder.store(copy.value(), chosen)
    return View.of(frame.context, builder, view.type, builder.load(chosen))
