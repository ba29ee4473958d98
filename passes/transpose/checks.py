"""Makes the reverse sweep fail at the first adjoint that is not finite, with a code that names the source line."""

from ad_ir._diagnostics import Location
from ad_ir.ir.builder import NO_EFFECTS, Builder
from ad_ir.ir.module import Function
from ad_ir.ir.primitives import Failure
from ad_ir.ir.types import FLOAT_TYPES, I1, I32, I64, VOID, FloatType
from ad_ir.ir.values import Instruction, Value, integer
from ad_ir.passes.program import Program

_NAN, _FINITE = 0b11, 0b01_1111_1000
"""Classes of floats, as `llvm.is.fpclass` numbers them."""


def check_adjoints(program: Program, reverses: list[Function]) -> dict[int, str]:
    """The message of each new failure, by its code. Run it straight after `transpose`.

    At that point a reverse function computes no floats but adjoints.
    """
    checker = _Checker(program)
    for function in reverses:
        for block in function.blocks:
            instructions, block.instructions = block.instructions, []
            for instruction in instructions:
                checker.insert(Builder(program.module, block, instruction.location or function.location), instruction)
    return {code: message for message, code in checker.codes.items()}


class _Checker:
    def __init__(self, program: Program) -> None:
        self.codes: dict[str, int] = {}
        products = (model.product for model in program.request.runtime.models.values() if model.product)
        self._written = {
            name: (position, FLOAT_TYPES[product.element])
            for product in products
            for name, position in zip(product.transposes, product.factors, strict=True)
        }

    def insert(self, builder: Builder, instruction: Instruction) -> None:
        if instruction.op == "call" and instruction.callee.name in self._written:
            self._insert_product(builder, instruction)
            return
        builder.insert(instruction)
        if isinstance(instruction.type, FloatType) and instruction.op in ("call", "fadd", "fptrunc"):
            nan, infinite = (self._code(builder.location, what) for what in ("NaN", "infinite"))
            code = builder.select(_is_in(builder, instruction, _NAN), nan, infinite)
            builder.call_named("ad.require", VOID, _is_in(builder, instruction, _FINITE), code)

    def _insert_product(self, builder: Builder, call: Instruction) -> None:
        """The gaps of a strided array may hold anything, so only an increase counts."""
        position, element = self._written[call.callee.name]
        name, span = f"ad.count_not_finite.{element.suffix}", call.operands[position : position + 2]
        before = builder.call_named(name, I64, *span)
        builder.insert(call)
        no_more = builder.compare("ule", builder.call_named(name, I64, *span), before)
        builder.call_named("ad.require", VOID, no_more, self._code(builder.location, "NaN or infinite"))

    def _code(self, location: Location | None, what: str) -> Value:
        message = f"{location}: an adjoint became {what}" if location else f"an adjoint became {what}"
        return integer(self.codes.setdefault(message, max(Failure) + 1 + len(self.codes)), I32)


def _is_in(builder: Builder, value: Value, classes: int) -> Value:
    assert isinstance(value.type, FloatType)
    name = f"llvm.is.fpclass.{value.type.suffix}"
    return builder.call_named(name, I1, value, integer(classes, I32), attributes=NO_EFFECTS)
