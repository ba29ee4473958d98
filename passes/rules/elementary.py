"""Rules for powers, exponentials, logarithms, and the circular and hyperbolic functions."""

from fractions import Fraction

from ad_ir.passes.rules.algebra import Primal, Tangent, intrinsic, libm, product, support
from ad_ir.passes.rules.constants import LN2, LN10
from ad_ir.passes.rules.rule import RuleSet

rule = RuleSet()


@rule("sqrt")
def sqrt(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (0.5 / z)


@rule("cbrt")
def cbrt(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (z.like(Fraction(1, 3)) / (z * z))


@rule("hypot", wrt=(0, 1))
def hypot(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    length = z.unless(z.test("oeq", 0), 1)
    # The origin is a kink like that of abs, and must stop an infinite adjoint as that does.
    return dx.product(x / length) + dy.product(y / length)


@rule("pow", wrt=(0, 1))
def power(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    by_base = _power_by_base(z, x, y, dx) if dx else dx
    if not dy:
        return by_base
    flat = z.builder.binary("and", x.test("oeq", 0), y.test("oge", 0))
    return by_base + dy * product(z, intrinsic("log", x.unless(flat, 1)))


def _power_by_base(z: Primal, x: Primal, y: Primal, dx: Tangent) -> Tangent:
    match y.known:
        case 0:
            return dx.zero
        case 1:
            return dx
        case 2:
            return dx * (2 * x)
        case 3:
            return dx * (3 * x * x)
        case 4:
            return dx * (4 * x * (x * x))
        case None:
            return dx * product(y, support("lower_power", x, y, z))
        case _:
            return dx * (y * support("lower_power", x, y, z))


@rule("lower_power", wrt=(0, 1))
def lower_power(z: Primal, x: Primal, y: Primal, higher: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    """`x ** (y - 1)`. `higher`, which is `x ** y`, only makes it cheaper."""
    return power(z, x, y - 1, dx, dy)


@rule("powi")
def integer_power(z: Primal, x: Primal, n: Primal, dx: Tangent) -> Tangent:
    return dx * product(n.to(x.type), x.call(f"llvm.powi.{x.suffix}.{n.suffix}", x, n - 1))


@rule("exp")
def exp(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * z


@rule("exp2")
def exp2(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (z * LN2)


@rule("exp10")
def exp10(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (z * LN10)


@rule("expm1")
def expm1(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * intrinsic("exp", x)  # z + 1 cancels for negative x


@rule("log")
def log(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / x)


@rule("log2")
def log2(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (x.like(1 / LN2) / x)


@rule("log10")
def log10(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (x.like(1 / LN10) / x)


@rule("log1p")
def log1p(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / (1 + x))


@rule("sin")
def sin(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * intrinsic("cos", x)


@rule("cos")
def cos(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -(dx * intrinsic("sin", x))


@rule("tan")
def tan(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 + z * z)


@rule("asin")
def asin(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / intrinsic("sqrt", support("one_minus_square", x)))


@rule("acos")
def acos(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -asin(z, x, dx)


@rule("atan")
def atan(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / (1 + x * x))


@rule("atan2", wrt=(0, 1))
def atan2(z: Primal, y: Primal, x: Primal, dy: Tangent, dx: Tangent) -> Tangent:
    r = libm("hypot", x, y)  # x*x + y*y overflows long before the derivative does
    return dy * (x / r / r) - dx * (y / r / r)


@rule("one_minus_square")
def one_minus_square(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    """A function of its own, because `1 - x*x` cancels near 1, and the derivative of `(1 - x) * (1 + x)` near 0."""
    return dx * (-2 * x)


@rule("sinh")
def sinh(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * intrinsic("cosh", x)


@rule("cosh")
def cosh(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * intrinsic("sinh", x)


@rule("tanh")
def tanh(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * support("sech_squared", x, z)  # 1 - z*z has no right digit once z rounds to 1


@rule("sech_squared")
def sech_squared(z: Primal, x: Primal, tanh_x: Primal, dx: Tangent) -> Tangent:
    """`tanh_x` only makes it cheaper."""
    return dx * (-2 * tanh_x * z)


@rule("asinh")
def asinh(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / libm("hypot", x, x.like(1)))


@rule("acosh")
def acosh(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / (intrinsic("sqrt", x - 1) * intrinsic("sqrt", x + 1)))


@rule("atanh")
def atanh(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (1 / support("one_minus_square", x))
