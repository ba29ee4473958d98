"""Rules for the error, gamma and Bessel functions."""

from ad_ir.ir.types import F32, F64
from ad_ir.passes.rules.algebra import Primal, Tangent, int32, libm, product, support
from ad_ir.passes.rules.constants import TWO_OVER_ROOT_PI
from ad_ir.passes.rules.rule import RuleSet

rule = RuleSet()


@rule("erf")
def erf(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (support("gaussian", x) * TWO_OVER_ROOT_PI)


@rule("erfc")
def erfc(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -erf(z, x, dx)


@rule("gaussian")
def gaussian(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    """`exp(-x*x)`."""
    return dx * (-2 * product(x, z))


@rule("tgamma")
def gamma(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (z * psi(x))


@rule("lgamma")
def log_gamma(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * psi(x)


def psi(x: Primal) -> Primal:
    return support("digamma", x.to(F64)).to(F32) if x.type is F32 else support("digamma", x)


@rule("digamma")
def digamma(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * support("polygamma", x, int32(1, x))


@rule("polygamma")
def polygamma(z: Primal, x: Primal, n: Primal, dx: Tangent) -> Tangent:
    return dx * support("polygamma", x, n + 1)


@rule("j0")
def j0(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -(dx * libm("j1", x))


@rule("y0")
def y0(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -(dx * libm("y1", x))


@rule("j1")
def j1(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return jn(z, int32(1, x), x, dx)


@rule("y1")
def y1(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return yn(z, int32(1, x), x, dx)


@rule("jn", wrt=(1,))
def jn(z: Primal, n: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (0.5 * (libm("jn", n - 1, x) - libm("jn", n + 1, x)))


@rule("yn", wrt=(1,))
def yn(z: Primal, n: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (0.5 * (libm("yn", n - 1, x) - libm("yn", n + 1, x)))
