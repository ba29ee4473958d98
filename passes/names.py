"""Names values after what they hold, so that a derivative's IR can be read beside its source.

For a value `x`, `d.x` is its tangent, `x.partial` a factor that its rule needs, and `x.adjoint` its adjoint.
"""

import re
from collections.abc import Container, Iterable

from ad_ir.ir.linear import is_linear
from ad_ir.ir.primitives import ORIGINAL
from ad_ir.ir.types import VOID, FloatType
from ad_ir.ir.values import Instruction, Value

_SERIAL_NUMBER = re.compile(r"_?\d*(\.|$)|\$")
"""How the names start that compilers make up, such as `12`, `_12`, `.12` and `$12call`."""

_PARTS_OF_A_TANGENT = frozenset(["lin.scale", "lin.add", "lin.neg"])


def name_by_operation(instructions: Iterable[Instruction]) -> None:
    """Names those that have no name, or only a number."""
    for instruction in instructions:
        if instruction.type is not VOID and _SERIAL_NUMBER.match(instruction.name):
            instruction.name = _default_name(instruction)


def name_linear_part(instructions: Iterable[Instruction], primals: Container[Instruction]) -> None:
    """What was added to `primals` is named after the one that it follows."""
    owner = ""
    for instruction in instructions:
        if instruction in primals:
            owner = instruction.name or instruction.op
        elif instruction.name or instruction.type is VOID:
            continue
        elif instruction.op == "lin.parameter":
            instruction.name = "d." + instruction.operands[0].name
        elif is_linear(instruction):
            instruction.name = f"d.{owner}.term" if instruction.op in _PARTS_OF_A_TANGENT else "d." + owner
        elif isinstance(instruction.type, FloatType):
            instruction.name = owner + ".partial"


def adjoint_name(tangent: Value) -> str:
    return tangent.name.removeprefix("d.") + ".adjoint"


def owner_name(address: Value) -> str:
    """`x` for the address of an adjoint of `x`, or of one in the shadow of `x`."""
    return re.sub(r"(\.(at|shadow|adjoint))+$", "", address.name) or "memory"


def function_name(call: Instruction) -> str:
    """`sin` for a call of `sin`, `llvm.sin.f64` or `ad.original.sin`."""
    name = re.sub(r"^(llvm|ad)\.", "", call.callee.name.removeprefix(ORIGINAL))
    return name.partition(".")[0] if name and not name.startswith("_Z") else "call"


def _default_name(instruction: Instruction) -> str:
    match instruction.op:
        case "call":
            return function_name(instruction)
        case "getelementptr":
            return (instruction.operands[0].name or "memory").removesuffix(".at") + ".at"
        case "load":
            return (instruction.operands[0].name or "memory").removesuffix(".at") + ".item"
        case op:
            return op
