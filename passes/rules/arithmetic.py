"""Rules for arithmetic, and for the functions that are linear piece by piece."""

from ad_ir.ir.types import I32
from ad_ir.ir.values import Value
from ad_ir.passes.rules.algebra import Primal, Tangent, intrinsic
from ad_ir.passes.rules.rule import RuleSet

rule = RuleSet()

_BEYOND_ANY_EXPONENT = 1 << 16


@rule("fadd", wrt=(0, 1))
def add(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return dx + dy


@rule("fsub", wrt=(0, 1))
def subtract(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return dx - dy


@rule("fneg")
def negate(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -dx


@rule("fmul", wrt=(0, 1))
def multiply(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    if x.value is y.value:
        return dx * (x + x)
    return dx * y + dy * x


@rule("fma", wrt=(0, 1, 2))
def multiply_add(z: Primal, x: Primal, y: Primal, w: Primal, dx: Tangent, dy: Tangent, dw: Tangent) -> Tangent:
    return multiply(z, x, y, dx, dy) + dw


@rule("fdiv", wrt=(0, 1))
def divide(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    if not dx:
        return -(dy * (z / y))  # one partial to keep, not two
    return (dx - dy * z) * (1 / y)


@rule("scale", wrt=(0, 1))
def scale(z: Primal, d: Primal, p: Primal, dd: Tangent, dp: Tangent) -> Tangent:
    return dd * p + dp.product(d)


@rule("product", wrt=(0, 1))
def product(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return dx.product(y) + dy.product(x)


@rule("fpext", "fptrunc")
def convert(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx.to(z.type)


@rule("identity", "cut")
def identity(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx


@rule("attach", wrt=(1,))
def attach(z: Primal, value: Primal, model: Primal, dmodel: Tangent) -> Tangent:
    return dmodel


@rule("nextafter")
def nextafter(z: Primal, x: Primal, towards: Primal, dx: Tangent) -> Tangent:
    return dx


@rule("ceil", "floor", "logb", "nearbyint", "rint", "round", "roundeven", "stop", "trunc", wrt=())
def staircase(z: Primal, x: Primal) -> Tangent:
    return Tangent(z.builder)


@rule("frem", "fmod", "remainder", wrt=(0, 1))
def remainder(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    # The quotient that the primal took: x / y can round up to the next integer.
    return dx - dy * intrinsic("rint", (x - z) / y) if dy else dx


@rule("ldexp")
def ldexp(z: Primal, x: Primal, n: Primal, dx: Tangent) -> Tangent:
    if n.type is not I32:
        limit = _BEYOND_ANY_EXPONENT
        n = n.unless(n.test("sgt", limit), limit).unless(n.test("slt", -limit), -limit).to(I32)
    # In two steps, because undoing frexp takes powers of two that no float holds.
    name, half = f"llvm.ldexp.{x.suffix}.i32", n / 2
    return dx * x.call(name, x.like(1), half) * x.call(name, x.like(1), n - half)


# Kinks take the mean of their two sides. LLVM commutes operands and moves negations through these functions, and no
# one-sided choice survives that.


@rule("fabs")
def absolute(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx.zero.unless(x.test("olt", 0), -dx).unless(x.test("ugt", 0), dx)


@rule("copysign")
def copysign(z: Primal, x: Primal, y: Primal, dx: Tangent) -> Tangent:
    return absolute(z, x, dx) * intrinsic("copysign", x.like(1), y)


@rule("fmax", "fmin", wrt=(0, 1))
def extreme_number(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return _chosen(z.test("oeq", x), x, y, dx, dy)


@rule("maximum", "minimum", wrt=(0, 1))
def extreme_or_nan(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return _chosen(z.builder.binary("or", z.test("oeq", x), x.test("uno", 0)), x, y, dx, dy)


def _chosen(is_first: Value, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return dy.unless(is_first, dx).unless(x.test("oeq", y), (dx + dy) * x.like(0.5))


@rule("fdim", wrt=(0, 1))
def positive_difference(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return _chosen(x.test("ugt", y), x, y, dx - dy, dx.zero)
