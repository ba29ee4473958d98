"""Keeps source lines through LLVM's optimiser, which drops the line of what it moves, or gives it that of a branch.

It keeps annotations, so each operation on floats carries its line in one of those as well.
"""

import os
import re

from ad_ir._diagnostics import Location
from ad_ir.ir.debug_info import SourceMap
from ad_ir.ir.values import Instruction, Value
from ad_ir.passes.program import Program

_NODE = re.compile(r"\n(!\d+) = (.*)")
_FLOAT_OPERATION = re.compile(
    r"= (?:f(?:add|sub|mul|div|rem|neg|cmp)|(?:tail )?call [\w ]*?(?:double|float) @)(?!.*!annotation).*, !dbg (!\d+)"
)
_PINNED = re.compile(r'!"ad\.line (\w*) (\d+)"')


def pin_lines(text: str) -> str:
    lines = SourceMap(dict(_NODE.findall(text)))

    def pin(operation: re.Match[str]) -> str:
        at = lines.locate(operation[1])
        return operation[0] + (f', !annotation !{{!"ad.line {os.fsencode(at.file).hex()} {at.line}"}}' if at else "")

    return _FLOAT_OPERATION.sub(pin, text)


def restore_lines(program: Program) -> None:
    """What has no line and no annotation takes the line of its first user. A phi belongs to no line."""
    for body in program.bodies.values():
        for item in body.function.instructions():
            for kind, node in item.metadata:
                if kind == "!annotation" and (pinned := _PINNED.search(program.module.metadata.get(node, node))):
                    item.location = Location(os.fsdecode(bytes.fromhex(pinned[1])), int(pinned[2]))
                    item.metadata = tuple(pair for pair in item.metadata if pair[0] != kind)
        instructions = list(body.instructions())
        moved: set[Value] = {item for item in instructions if item.location is None and item.op != "phi"}
        for user in reversed(instructions):
            for operand in user.operands:
                if operand in moved and user.location:
                    assert isinstance(operand, Instruction)
                    operand.location = user.location
