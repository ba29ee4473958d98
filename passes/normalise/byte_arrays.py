"""Turns an array of bytes that is loaded only to be stored into a copy, before LLVM takes it apart byte by byte."""

import re

from ad_ir.ir.builder import Builder
from ad_ir.ir.module import Function, Module
from ad_ir.ir.types import I8, SequenceType
from ad_ir.ir.values import Instruction, Value, integer, users_among


def copy_byte_arrays_whole(function: Function, module: Module) -> None:
    if not re.search(r"= load \[\d+ x i8\]", function.body_text or ""):
        return
    users = users_among(function.instructions())
    slots = Builder(module)
    held = {
        value: slots.alloca(value.type)
        for value, its_users in users.items()
        if _loads_bytes(value) and all(user.op == "store" and not user.flags for user in its_users)
    }
    for block in function.blocks:
        instructions, block.instructions = block.instructions, []
        for instruction in instructions:
            builder, operands = Builder(module, block, instruction.location), instruction.operands
            if instruction in held:
                builder.move_bytes(held[instruction], operands[0], integer(module.layout.size(instruction.type)))
            elif instruction.op == "store" and operands[0] in held:
                builder.move_bytes(operands[1], held[operands[0]], integer(module.layout.size(operands[0].type)))
            else:
                builder.insert(instruction)
    function.blocks[0].instructions[:0] = slots.block.instructions


def _loads_bytes(value: Value) -> bool:
    is_bytes = isinstance(value.type, SequenceType) and value.type.element is I8 and not value.type.is_vector
    return is_bytes and isinstance(value, Instruction) and value.op == "load" and not value.flags
