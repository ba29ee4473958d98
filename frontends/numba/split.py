"""A derivative whose reverse sweep is called apart from its forward one, any number of times.

The forward call gives the function's result and a *state*: the owner of the tape, then every shadow.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.cgutils import int32_t, intp_t, voidptr_t

from ad_ir._diagnostics import Location, refusal
from ad_ir.frontends.numba.arguments import Group, Tree, leaves, pack, tree_type
from ad_ir.frontends.numba.frame import Frame
from ad_ir.frontends.numba.leaves import ActiveScalar, Array, Leaf
from ad_ir.frontends.numba.strided import View

Callee = Callable[[ir.IRBuilder, ir.FunctionType, str], ir.Value]
"""Gives one of the derivative's functions, by its type and the suffix of its name."""

_OWNER = types.MemInfoPointer(types.voidptr)


@dataclass(frozen=True)
class State:
    shadowed: Sequence[Leaf]

    @property
    def type(self) -> types.Type:
        return types.Tuple([_OWNER, *(leaf.type.copy(readonly=False) for leaf in self.shadowed)])

    def own_tape(self, frame: Frame, callee: Callee) -> ir.Value:
        """A meminfo of the frame's, whose data is the tape's handle or null."""
        context, builder = frame.context, frame.builder
        destructor_type = ir.FunctionType(ir.VoidType(), [voidptr_t, intp_t, voidptr_t])
        destructor = ir.Function(builder.module, destructor_type, builder.module.get_unique_name("ad.drop_tape"))
        destructor.linkage = "internal"
        body = ir.IRBuilder(destructor.append_basic_block("entry"))
        handle = body.load(body.bitcast(destructor.args[0], voidptr_t.as_pointer()))
        with body.if_then(cgutils.is_not_null(body, handle)):
            body.call(callee(body, ir.FunctionType(ir.VoidType(), [voidptr_t]), ".drop"), [handle])
        body.ret_void()

        owner = context.nrt.meminfo_alloc_dtor_unchecked(builder, intp_t(8), destructor)
        frame.own(owner)
        builder.store(voidptr_t(None), handle_slot(context, builder, owner))
        return owner

    def value(self, frame: Frame, owner: ir.Value, shadows: Sequence[View]) -> ir.Value:
        state = frame.context.make_tuple(frame.builder, self.type, [owner, *(view.value() for view in shadows)])
        frame.context.nrt.incref(frame.builder, self.type, state)
        return state

    def gradient_type(self, selected: Tree, given: types.BaseTuple) -> types.Type:
        """An array's gradient is its shadow itself, until the next reverse sweep."""
        arrays = dict(zip(self.shadowed, list(given)[1:], strict=True))
        return tree_type(selected, lambda leaf: arrays[leaf] if leaf.active and leaf in arrays else leaf.gradient_type)

    def reverse(
        self,
        frame: Frame,
        trees: Sequence[Tree],
        selected: Tree,
        given: types.BaseTuple,
        state: ir.Value,
        callee: Callee,
    ) -> tuple[ir.Value, ir.Value]:
        """Gives the gradient, borrowed from the state, and the code of a failure."""
        context, builder = frame.context, frame.builder
        owner, *arrays = cgutils.unpack_tuple(builder, state, len(given))
        for kind, array in zip(list(given)[1:], arrays, strict=True):
            View.of(context, builder, kind, array).zero()
        slots = {
            leaf: [cgutils.alloca_once(builder, parameter.type, zfill=True) for parameter in leaf.parameters(context)]
            for leaf in leaves(Group(trees, None))
            if isinstance(leaf, ActiveScalar)
        }
        handle = builder.load(handle_slot(context, builder, owner))
        failure = builder.bitcast(handle, int32_t.as_pointer())
        builder.store(int32_t(0), failure)
        flat = [handle, *(slot for listed in slots.values() for slot in listed)]
        builder.call(callee(builder, ir.FunctionType(ir.VoidType(), [value.type for value in flat]), ".reverse"), flat)
        gradients = {leaf: array for leaf, array in zip(self.shadowed, arrays, strict=True) if leaf.active}
        gradients |= {
            leaf: leaf.rebuild(context, builder, list(map(builder.load, parts))) for leaf, parts in slots.items()
        }
        return pack(context, builder, selected, self.gradient_type(selected, given), gradients), builder.load(failure)


def handle_slot(context: Any, builder: ir.IRBuilder, owner: ir.Value) -> ir.Value:
    return builder.bitcast(context.nrt.meminfo_data(builder, owner), voidptr_t.as_pointer())


def state_of(shadowed: Sequence[Leaf], at: Location) -> State:
    for leaf in shadowed:
        if not isinstance(leaf, Array):
            raise refusal(
                f"a pullback cannot keep the shadow of {leaf.name}, which is a {leaf.type}",
                at=at,
                fix="pass its floats as scalars or arrays, or in a tuple of those, or use ad.grad or ad.adjoint",
            )
    return State(shadowed)
