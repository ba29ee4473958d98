"""Rules for the functions of probability distributions, named as in SciPy: normal, Voigt, gamma, beta, Student's."""

from ad_ir.ir.types import F64
from ad_ir.passes.rules.algebra import Primal, Tangent, int32, intrinsic, libm, product, provided, support
from ad_ir.passes.rules.constants import PI, ROOT_HALF, TWO_OVER_ROOT_PI
from ad_ir.passes.rules.rule import RuleSet
from ad_ir.passes.rules.special import psi

rule = RuleSet()

_NORMAL_PEAK = TWO_OVER_ROOT_PI * ROOT_HALF / 2


@rule("xlogy", wrt=(0, 1))
def xlogy(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return dx * intrinsic("log", y) + dy.product(product(x, 1 / y))


@rule("xlog1py", wrt=(0, 1))
def xlog1py(z: Primal, x: Primal, y: Primal, dx: Tangent, dy: Tangent) -> Tangent:
    return dx * libm("log1p", y) + dy.product(product(x, 1 / (1 + y)))


def _normal_density(x: Primal) -> Primal:
    root = support("gaussian", 0.5 * x)  # halving is exact, and dividing by the root of 2 is not
    return root * _NORMAL_PEAK * root


@rule("ndtr")
def ndtr(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * _normal_density(x)


@rule("ndtri")
def ndtri(z: Primal, p: Primal, dp: Tangent) -> Tangent:
    return dp * (1 / _normal_density(z))


@rule("log_ndtr")
def log_ndtr(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    # On the left both the density and its integral underflow, and erfcx is their ratio.
    left = x.like(2 * _NORMAL_PEAK) / provided("erfcx", x * -ROOT_HALF)
    return dx * (_normal_density(x) * intrinsic("exp", -z)).unless(x.test("olt", 0), left)


@rule("erfcx")
def erfcx(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    return dx * support("erfcx_slope", x, z)


@rule("voigt_profile", wrt=(0, 1, 2))
def voigt_profile(z: Primal, x: Primal, sigma: Primal, gamma: Primal, *tangents: Tangent) -> Tangent:
    return voigt_derivative(z, x, sigma, gamma, int32(0, x), int32(0, x), *tangents)


@rule("voigt_derivative", wrt=(0, 1, 2))
def voigt_derivative(
    z: Primal, x: Primal, sigma: Primal, gamma: Primal, n: Primal, k: Primal, *tangents: Tangent
) -> Tangent:
    """The real part of i**k times the nth derivative of the analytic function of x + i gamma that gives the profile.

    In sigma it obeys the heat equation.
    """

    def higher(by: int, turns: int) -> Primal:
        return provided("voigt_derivative", x, sigma, gamma, n + by, k + turns)

    dx, dsigma, dgamma = tangents
    return dx * higher(1, 0) + dsigma * (sigma * higher(2, 0)) + dgamma * higher(1, 1)


@rule("rgamma")
def rgamma(z: Primal, x: Primal, dx: Tangent) -> Tangent:
    # At a zero digamma has a pole, so differentiate gamma(1 - x) sin(pi x) / pi, with the sine reduced exactly.
    whole = intrinsic("rint", x)
    angle = (x - whole) * PI
    slope = intrinsic("cos", angle) - psi(1 - x) * intrinsic("sin", angle) / PI
    reflected = libm("tgamma", 1 - x) * intrinsic("cos", whole * PI) * slope
    return dx * (-z * psi(x)).unless(x.test("olt", 0.5), reflected)


def _psi_step(a: Primal, b: Primal) -> Primal:
    """digamma(a + b) - digamma(a). Far out the two cancel, and their asymptotic series are subtracted by hand."""
    u, v = 1 / a, 1 / (a + b)
    series = libm("log1p", b * u) + b * u * v * (0.5 + (u + v) / 12)
    far = a.builder.binary("and", a.test("ogt", 2000), (a + b).test("ogt", 2000))
    return (psi(a + b) - psi(a)).unless(far, series)


@rule("poch", wrt=(0, 1))
def rising_factorial(z: Primal, x: Primal, m: Primal, dx: Tangent, dm: Tangent) -> Tangent:
    return dx * (z * _psi_step(x, m)) + dm * (z * psi(x + m))


@rule("binom", wrt=(0, 1))
def binomial(z: Primal, n: Primal, k: Primal, dn: Tangent, dk: Tangent) -> Tangent:
    return dn * (z * _psi_step(n - k + 1, k)) + dk * (z * _psi_step(k + 1, n - 2 * k))


@rule("betaln", wrt=(0, 1))
def log_beta(z: Primal, a: Primal, b: Primal, da: Tangent, db: Tangent) -> Tangent:
    return -(da * _psi_step(a, b) + db * _psi_step(b, a))


@rule("beta", wrt=(0, 1))
def beta(z: Primal, a: Primal, b: Primal, da: Tangent, db: Tangent) -> Tangent:
    return log_beta(z, a, b, da, db) * z


def _power_in_two(x: Primal, logarithm: Primal, exponent: Primal) -> tuple[Primal, Primal]:
    """`x ** exponent` as a factor and a term of a logarithm, which cannot overflow but has no derivative at zero."""
    at_zero = x.test("oeq", 0)
    factor = intrinsic("pow", x.like(1).unless(at_zero, x), exponent)
    return factor, exponent * logarithm.unless(at_zero, 0)


def _gamma_density(a: Primal, x: Primal) -> Primal:
    factor, term = _power_in_two(x, intrinsic("log", x), a - 1)
    density = factor * intrinsic("exp", term - x - provided("gammaln", a))
    return density.unless(x.test("oeq", float("inf")), 0)


@rule("gammainc", wrt=(0, 1))
def gammainc(z: Primal, a: Primal, x: Primal, da: Tangent, dx: Tangent) -> Tangent:
    return da * provided("gammainc_slope", a, x) + dx * _gamma_density(a, x)


@rule("gammaincc", wrt=(0, 1))
def gammaincc(z: Primal, a: Primal, x: Primal, da: Tangent, dx: Tangent) -> Tangent:
    return -gammainc(z, a, x, da, dx)


@rule("gammaincinv", wrt=(0, 1))
def gammaincinv(x: Primal, a: Primal, p: Primal, da: Tangent, dp: Tangent) -> Tangent:
    run = 1 / _gamma_density(a, x)
    return dp * run - da * product(provided("gammainc_slope", a, x), run)


@rule("gammainccinv", wrt=(0, 1))
def gammainccinv(x: Primal, a: Primal, q: Primal, da: Tangent, dq: Tangent) -> Tangent:
    return gammaincinv(x, a, q, da, -dq)


def _beta_density(*operands: Primal) -> Primal:
    a, b, x = (operand.to(F64) for operand in operands)
    left, left_term = _power_in_two(x, intrinsic("log", x), a - 1)
    right, right_term = _power_in_two(1 - x, libm("log1p", -x), b - 1)
    return (left * right * intrinsic("exp", left_term + right_term - provided("betaln", a, b))).to(operands[0].type)


def _beta_slopes(a: Primal, b: Primal, x: Primal) -> list[Primal]:
    return [provided("betainc_slope", a, b, x, int32(position, x)) for position in (0, 1)]


@rule("betainc", wrt=(0, 1, 2))
def betainc(z: Primal, a: Primal, b: Primal, x: Primal, da: Tangent, db: Tangent, dx: Tangent) -> Tangent:
    by_a, by_b = _beta_slopes(a, b, x)
    return da * by_a + db * by_b + dx * _beta_density(a, b, x)


@rule("betaincc", wrt=(0, 1, 2))
def betaincc(z: Primal, a: Primal, b: Primal, x: Primal, da: Tangent, db: Tangent, dx: Tangent) -> Tangent:
    return -betainc(z, a, b, x, da, db, dx)


@rule("betaincinv", wrt=(0, 1, 2))
def betaincinv(x: Primal, a: Primal, b: Primal, p: Primal, da: Tangent, db: Tangent, dp: Tangent) -> Tangent:
    by_a, by_b = _beta_slopes(a, b, x)
    run = 1 / _beta_density(a, b, x)
    return dp * run - da * product(by_a, run) - db * product(by_b, run)


@rule("betainccinv", wrt=(0, 1, 2))
def betainccinv(x: Primal, a: Primal, b: Primal, q: Primal, da: Tangent, db: Tangent, dq: Tangent) -> Tangent:
    return betaincinv(x, a, b, q, da, db, -dq)


def _student_partials(df: Primal, t: Primal) -> tuple[Primal, Primal]:
    """In df and in t. Both tails together are betainc(df / 2, 1 / 2, df / (df + t**2))."""
    a, half, ratio = 0.5 * df, df.like(0.5), t * t / df
    density = intrinsic("exp", -(a + 0.5) * libm("log1p", ratio) - provided("betaln", a, half)) / intrinsic("sqrt", df)
    # Near the centre that last argument rounds towards 1, so take the complement.
    central = ratio.test("olt", 1)
    shapes = a.unless(central, half), half.unless(central, a)
    x = t.like(1).unless(central, ratio) / (1 + ratio)
    slope = provided("betainc_slope", *shapes, x, int32(0, t).unless(central, 1))
    by_shape = (-slope).unless(central, slope) * intrinsic("copysign", t.like(0.25), t)
    return by_shape - product(density, t) / (2 * df), density


@rule("stdtr", wrt=(0, 1))
def stdtr(z: Primal, df: Primal, t: Primal, ddf: Tangent, dt: Tangent) -> Tangent:
    by_df, density = _student_partials(df.to(F64), t.to(F64))
    return ddf * by_df.to(z.type) + dt * density.to(z.type)


@rule("stdtrit", wrt=(0, 1))
def stdtrit(t: Primal, df: Primal, p: Primal, ddf: Tangent, dp: Tangent) -> Tangent:
    by_df, density = _student_partials(df.to(F64), t.to(F64))
    return dp * (1 / density).to(t.type) - ddf * (by_df / density).to(t.type)
