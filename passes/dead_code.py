"""Removes instructions whose results nothing needs."""

from ad_ir.ir.module import Function
from ad_ir.ir.values import Instruction, Value
from ad_ir.passes.effects import is_plain_load, is_pure

_VALUES_ONLY = frozenset(
    ["phi", "alloca", "lin.add", "lin.neg", "lin.scale", "lin.select", "lin.cast", "lin.phi", "lin.load"]
)


def remove_dead_code(*functions: Function) -> None:
    """The functions may use one another's values, as two sweeps do before their residuals are stored."""
    pending = [
        instruction
        for function in functions
        for instruction in function.instructions()
        if not (instruction.op in _VALUES_ONLY or is_pure(instruction) or is_plain_load(instruction))
    ]
    needed: set[Value] = set(pending)
    while pending:
        for operand in pending.pop().operands:
            if isinstance(operand, Instruction) and operand not in needed:
                needed.add(operand)
                pending.append(operand)
    for function in functions:
        for block in function.blocks:
            block.instructions = [instruction for instruction in block.instructions if instruction in needed]
