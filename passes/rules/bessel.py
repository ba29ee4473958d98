"""Rules for the Bessel functions that libm lacks, named as in SciPy. A name that ends in e is scaled exponentially."""

from ad_ir._diagnostics import refusal
from ad_ir.ir.types import FloatType
from ad_ir.ir.values import Instruction
from ad_ir.passes.rules.algebra import Primal, Tangent, intrinsic, provided
from ad_ir.passes.rules.arithmetic import absolute
from ad_ir.passes.rules.rule import RuleSet

rule = RuleSet()


def _neighbours(name: str, z: Primal, v: Primal, x: Primal, dv: Tangent) -> tuple[Primal, Primal]:
    """Half the function at each of the orders beside `v`."""
    if dv:
        raise refusal(
            f"the Bessel function {name} has no derivative rule for its order",
            at=z.value.location if isinstance(z.value, Instruction) else None,
            fix="keep the order constant",
        )
    return 0.5 * provided(name, v - 1, x), 0.5 * provided(name, v + 1, x)


def _whole(n: Primal, x: Primal) -> Primal:
    return intrinsic("trunc", n) if isinstance(n.type, FloatType) else n.to(x.type)


@rule("jv", wrt=(0, 1))
def jv(z: Primal, v: Primal, x: Primal, dv: Tangent, dx: Tangent) -> Tangent:
    below, above = _neighbours("jv", z, v, x, dv)
    return dx * (below - above)


@rule("yv", wrt=(0, 1))
def yv(z: Primal, v: Primal, x: Primal, dv: Tangent, dx: Tangent) -> Tangent:
    below, above = _neighbours("yv", z, v, x, dv)
    return dx * (below - above)


@rule("truncated_yv", wrt=(1,))
def yn(z: Primal, n: Primal, x: Primal, dx: Tangent) -> Tangent:
    return yv(z, _whole(n, x), x, dx.zero, dx)


@rule("iv", wrt=(0, 1))
def iv(z: Primal, v: Primal, x: Primal, dv: Tangent, dx: Tangent) -> Tangent:
    below, above = _neighbours("iv", z, v, x, dv)
    return dx * (below + above)


@rule("ive", wrt=(0, 1))
def ive(z: Primal, v: Primal, x: Primal, dv: Tangent, dx: Tangent) -> Tangent:
    below, above = _neighbours("ive", z, v, x, dv)
    return dx * (below + above) - absolute(z, x, dx) * z


@rule("kv", wrt=(0, 1))
def kv(z: Primal, v: Primal, x: Primal, dv: Tangent, dx: Tangent) -> Tangent:
    below, above = _neighbours("kv", z, v, x, dv)
    return -(dx * (below + above))


@rule("kve", wrt=(0, 1))
def kve(z: Primal, v: Primal, x: Primal, dv: Tangent, dx: Tangent) -> Tangent:
    below, above = _neighbours("kve", z, v, x, dv)
    return dx * (z - (below + above))


@rule("kn", wrt=(1,))
def kn(z: Primal, n: Primal, x: Primal, dx: Tangent) -> Tangent:
    return kv(z, _whole(n, x), x, dx.zero, dx)


@rule("i0")
def i0(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * provided("i1", x)


@rule("i1")
def i1(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return iv(z, x.like(1), x, dx.zero, dx)


@rule("i0e")
def i0e(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * provided("i1e", x) - absolute(z, x, dx) * z


@rule("i1e")
def i1e(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return ive(z, x.like(1), x, dx.zero, dx)


@rule("k0")
def k0(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -(dx * provided("k1", x))


@rule("k1")
def k1(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return -(dx * (provided("k0", x) + z / x))


@rule("k0e")
def k0e(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (z - provided("k1e", x))


@rule("k1e")
def k1e(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * (z - provided("k0e", x) - z / x)
