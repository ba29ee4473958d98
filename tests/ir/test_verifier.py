"""Each invariant that the verifier lists, broken in turn."""

from types import SimpleNamespace

import pytest

from ad_ir._diagnostics import InternalError
from ad_ir.ir import llvm
from ad_ir.ir.types import F32, F64
from ad_ir.ir.values import Argument, Instruction, real, zero
from ad_ir.ir.verifier import verify

DIAMOND = """
declare double @g(double)
define double @f(double %x, i1 %c) {
entry:
  %a = fmul double %x, %x
  %b = fadd double %a, %x
  br i1 %c, label %left, label %right
left:
  %l = call double @g(double %b)
  br label %join
right:
  br label %join
join:
  %p = phi double [ %l, %left ], [ %b, %right ]
  %r = fneg double %p
  ret double %r
}
"""


@pytest.fixture
def ir():
    """The function as `f`, and its parts by their names."""
    function = llvm.read(DIAMOND).function("f")
    parts = (*function.parameters, *function.blocks, *function.instructions())
    return SimpleNamespace(f=function, **{part.name: part for part in parts if part.name})


def add(block, op, *operands):
    instruction = Instruction(op, F64, list(operands))
    block.instructions.insert(-1, instruction)
    return instruction


def tangent(ir):
    return add(ir.entry, "lin.parameter", ir.x)


FAULTS = {
    "no terminator": (lambda ir: ir.left.instructions.pop(), "only terminator"),
    "empty block": (lambda ir: ir.right.instructions.clear(), "only terminator"),
    "two terminators": (lambda ir: add(ir.right, "unreachable"), "only terminator"),
    "late phi": (lambda ir: add(ir.join, "phi"), "phis must come first"),
    "missing edge": (lambda ir: (ir.p.operands.pop(), ir.p.targets.pop()), "match the predecessors"),
    "spare edge": (lambda ir: ir.p.add_incoming(ir.a, ir.entry), "match the predecessors"),
    "use before definition": (lambda ir: ir.a.operands.__setitem__(0, ir.b), "does not dominate"),
    "use of itself": (lambda ir: ir.a.operands.__setitem__(0, ir.a), "does not dominate"),
    "use past a join": (lambda ir: add(ir.join, "fneg", ir.l), "does not dominate"),
    "phi along the wrong edge": (lambda ir: ir.p.operands.reverse(), "does not dominate"),
    "foreign value": (lambda ir: add(ir.join, "fneg", Argument(F64)), "is not defined"),
    "mixed widths": (lambda ir: add(ir.join, "fadd", ir.x, real(1, F32)), "types do not fit"),
    "wrong argument": (lambda ir: ir.l.operands.__setitem__(0, ir.c), "types do not fit"),
    "tangent in the primal": (lambda ir: add(ir.join, "fneg", tangent(ir)), "not linear"),
    "product of tangents": (lambda ir: add(ir.join, "lin.scale", tangent(ir), tangent(ir)), "not linear"),
    "affine sum": (lambda ir: add(ir.join, "lin.add", tangent(ir), real(1.0)), "not linear"),
    "primal as a tangent": (lambda ir: add(ir.join, "lin.neg", ir.x), "not linear"),
}


@pytest.mark.parametrize(("damage", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_reported(ir, damage, message):
    verify(ir.f)
    damage(ir)
    with pytest.raises(InternalError, match=f"in @f: .*{message}"):
        verify(ir.f)


def test_only_zero_may_stand_for_a_tangent(ir):
    total = add(ir.join, "lin.add", add(ir.join, "lin.scale", tangent(ir), ir.p), zero(F64))
    verify(ir.f)
    total.operands[1] = ir.p
    with pytest.raises(InternalError, match="not linear"):
        verify(ir.f)


def test_only_a_residual_may_ask_for_a_value_that_does_not_dominate_it(ir):
    request = add(ir.join, "residual", ir.l)
    verify(ir.f)
    request.op = "freeze"
    with pytest.raises(InternalError, match="does not dominate"):
        verify(ir.f)
