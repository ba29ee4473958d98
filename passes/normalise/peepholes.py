"""Local rewrites that LLVM lacks, and that bring pointers back from integer arithmetic."""

from ad_ir.ir.builder import Builder
from ad_ir.ir.module import Function, Module
from ad_ir.ir.types import I64
from ad_ir.ir.values import Instruction, Value, zero
from ad_ir.passes.effects import Effects


def apply_peepholes(function: Function, module: Module, effects: Effects) -> None:
    counters = effects.reference_counters()
    replacements: dict[Value, Value] = {}
    for block in function.blocks:
        instructions, block.instructions = block.instructions, []
        for instruction in instructions:
            builder = Builder(module, block, instruction.location)
            if instruction.op == "call" and _does_nothing(instruction, counters):
                continue
            if instruction.op == "inttoptr" and (address := _as_address(instruction, builder)):
                replacements[instruction] = address
            elif instruction.calls("llvm.fabs.") and _is_square_root(instruction.operands[0]):
                # LLVM's form of `x ** 0.5`, whose slope at 0 would hide the root's. Adding 0 also clears a zero's sign.
                replacements[instruction] = builder.binary("fadd", instruction.operands[0], zero(instruction.type))
            else:
                block.instructions.append(instruction)
    function.replace(replacements)


def _is_square_root(value: Value) -> bool:
    return isinstance(value, Instruction) and (value.calls("llvm.sqrt.") or value.calls("sqrt"))


def _does_nothing(call: Instruction, counters: set[str]) -> bool:
    # The reverse sweep may read a stack slot after the end of its lifetime.
    return call.calls("llvm.lifetime.") or (
        call.callee.name in counters and call.operands[0] is zero(call.operands[0].type)
    )


def _as_address(cast: Instruction, builder: Builder) -> Value | None:
    """`inttoptr(ptrtoint p + a + b)` is `p + a + b`."""
    terms: list[Value] = []
    pending = [cast.operands[0]]
    while pending and len(terms) < 16:
        term = pending.pop()
        if isinstance(term, Instruction) and term.op == "add":
            pending += term.operands
        else:
            terms.append(term)
    bases = [term for term in terms if isinstance(term, Instruction) and term.op == "ptrtoint"]
    if pending or len(bases) != 1 or bases[0].type is not I64 or bases[0].operands[0].type is not cast.type:
        return None
    address = bases[0].operands[0]
    for term in terms:
        if term is not bases[0]:
            address = builder.address(address, term)
    return address
