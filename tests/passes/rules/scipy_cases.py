"""The cases for the rules that SciPy's functions use, which come in double precision only."""

from math import inf

import mpmath as mp
import scipy.special

from .cases import POSITIVE, REAL, Case, between, call, either_sign, near, whole
from .widths import DOUBLE

PROBABILITY, SHAPE = between(0.02, 0.98), between(0.3, 6)


def decades(low, high):
    return lambda rng, width: 10 ** rng.uniform(low, high)


def special(names, operands="a"):
    return [call(f"ad.special.{name}", operands) for name in names.split()]


def case(rule, oracle, ordinary, extreme=(), *, spellings=None, ulps, **options):
    """Bounds include the error of the functions of SciPy's that a rule calls."""
    spellings = spellings or special(rule, "abc"[: len(ordinary[0])])
    options = {"second_ulps": max(64, 4 * ulps), "bits": 400} | options
    return Case(rule, spellings, oracle, ordinary, list(extreme), ulps=ulps, widths=(DOUBLE,), **options)


def inverse(function, guess):
    """In the last operand, by the secant method from SciPy's value."""

    def solve(*operands):
        start = mp.mpf(float(guess(*map(float, operands))))
        return mp.findroot(lambda x: function(*operands[:-1], x) / operands[-1] - 1, (start, start * (1 + 1e-14)))

    return solve


def erfcx(x):
    return mp.exp(x * x) * mp.erfc(x)


def voigt(x, sigma, gamma):
    return mp.re(erfcx(mp.mpc(gamma, -x) / sigma / mp.sqrt(2))) / sigma / mp.sqrt(2 * mp.pi)


def voigt_by_x(x, sigma, gamma):
    with mp.extraprec(mp.mp.prec):
        step = mp.ldexp(1, -mp.mp.prec // 3)
        return (voigt(x + step, sigma, gamma) - voigt(x - step, sigma, gamma)) / (2 * step)


def voigt_scale(x, sigma, gamma):
    """The partials pass through zero, so this is their usual size."""
    return voigt(x, sigma, gamma) / (abs(x) + sigma + gamma)


def log_ndtr(x):
    return mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x))


VOIGT_REGIONS = [(REAL, between(1, 2), between(0, 2))]
VOIGT_WINGS = [(either_sign(decades(1.5, 6)), between(1, 2), POSITIVE), (REAL, decades(-6, -2), between(1, 2))]

NORMAL = [
    case("xlogy", lambda x, y: x * mp.log(y), [(REAL, POSITIVE)], ulps=2, edges={(0, 0): (-inf, 0), (0, 1): (0, 0)}),
    case("xlog1py", lambda x, y: x * mp.log1p(y), [(REAL, between(-0.9, 4))], ulps=2, edges={(0, -1): (-inf, 0)}),
    case("ndtr", mp.ncdf, [(REAL,)], [(between(-37, -4),)], ulps=6, edges={(inf,): (0,), (-inf,): (0,)}),
    case("ndtri", inverse(mp.ncdf, scipy.special.ndtri), [(PROBABILITY,)], ulps=16, edges={(0,): (inf,), (1,): (inf,)}),
    case(
        "log_ndtr",
        log_ndtr,
        [(REAL,)],
        [(between(4, 37),), (lambda rng, width: -(10 ** rng.uniform(1, 9)),)],
        ulps=8,
        second_ulps=128,
        edges={(inf,): (0,), (-inf,): (inf,)},
    ),
    case("erfcx", erfcx, [(between(-2, 6),)], [(decades(0.5, 9),)], ulps=64, edges={(inf,): (0,)}),
    case("voigt_profile", voigt, VOIGT_REGIONS, VOIGT_WINGS, ulps=1024, floor=voigt_scale),
    case(
        "voigt_derivative",
        voigt_by_x,
        VOIGT_REGIONS,
        spellings=["%z = call $T @ad.special.voigt_derivative($T %a, $T %b, $T %c, i32 1, i32 0)"],
        ulps=4096,  # each step of the recurrence cancels, and this takes one more than the profile
        floor=voigt_scale,
    ),
]


def lower_gamma(a, x):
    return mp.gammainc(a, 0, x, regularized=True)


def upper_gamma(a, x):
    return mp.gammainc(a, x, mp.inf, regularized=True)


def lower_beta(a, b, x):
    return mp.betainc(a, b, 0, x, regularized=True)


def upper_beta(a, b, x):
    return lower_beta(b, a, 1 - x)


def student(df, t):
    tail = lower_beta(df / 2, mp.mpf(0.5), df / (df + t * t)) / 2
    return tail if t < 0 else 1 - tail


def incomplete(rule, oracle, shapes, last, extreme=(), edges=None):
    """In everything to the first order, and at fixed shapes to the second."""
    everything = [(*[SHAPE] * len(shapes), last)]
    fixed = f"%z = call $T @ad.special.{rule}({''.join(f'$T $({shape}), ' for shape in shapes)}$T %a)"
    return [
        case(rule, oracle, everything, extreme, ulps=256, order=1, edges=edges or {}),
        case(rule, lambda x: oracle(*shapes, x), [(last,)], spellings=[fixed], ulps=32, label=f"{rule} in x"),
    ]


GAMMA = [
    case(
        "rgamma",
        mp.rgamma,
        [(between(-6, 12),)],
        [(near(-3, 1),)],
        ulps=16,
        floor=lambda x: abs(mp.rgamma(x)),
        edges={(0,): (1,), (-3,): (-6,)},
    ),
    case("poch", mp.rf, [(SHAPE, SHAPE)], [(decades(3.5, 9), between(0.5, 2))], ulps=128, floor=lambda x, m: x < 9),
    case("binom", mp.binomial, [(between(7, 20), SHAPE)], ulps=64, floor=mp.binomial),
    case("beta", mp.beta, [(SHAPE, SHAPE)], ulps=128),
    case("betaln", lambda a, b: mp.log(mp.beta(a, b)), [(SHAPE, SHAPE)], [(decades(3.5, 12), SHAPE)], ulps=128),
    *incomplete(
        "gammainc",
        lower_gamma,
        (2.5,),
        between(0.05, 12),
        [(whole(1, 4), between(5, 30))],
        {(2, 0): (0, 0), (1, 0): (0, 1), (0.5, 0): (0, inf), (2, inf): (0, 0)},
    ),
    *incomplete("gammaincc", upper_gamma, (2.5,), between(0.05, 12)),
    *incomplete("gammaincinv", inverse(lower_gamma, scipy.special.gammaincinv), (2.5,), PROBABILITY),
    *incomplete("gammainccinv", inverse(upper_gamma, scipy.special.gammainccinv), (2.5,), PROBABILITY),
    *incomplete(
        "betainc",
        lower_beta,
        (2.5, 1.5),
        PROBABILITY,
        [(whole(1, 4), whole(1, 4), PROBABILITY)],
        {(1, 1, 0): (0, 0, 1), (2, 2, 1): (0, 0, 0)},
    ),
    *incomplete("betaincc", upper_beta, (2.5, 1.5), PROBABILITY),
    *incomplete("betaincinv", inverse(lower_beta, scipy.special.betaincinv), (2.5, 1.5), PROBABILITY),
    *incomplete("betainccinv", inverse(upper_beta, scipy.special.betainccinv), (2.5, 1.5), PROBABILITY),
    *incomplete(
        "stdtr",
        student,
        (2.5,),
        REAL,
        [(SHAPE, either_sign(decades(-9, 6)))],
        {(3, inf): (0, 0), (3, -inf): (0, 0)},
    ),
    *incomplete("stdtrit", inverse(student, scipy.special.stdtrit), (2.5,), PROBABILITY),
]


def scaled_i(v, x):
    return mp.besseli(v, x) * mp.exp(-abs(x))


def scaled_k(v, x):
    return mp.besselk(v, x) * mp.exp(x)


def of_any_order(rule, oracle, names=""):
    """The order is an odd number of quarters, made from an integer so that it is constant."""
    prelude = "%whole = sitofp i32 %n to $T\n%half = fmul $T %whole, $(0.5)\n%v = fadd $T %half, $(0.25)\n"
    spellings = [prelude + spelling for spelling in special(names or rule, "vb")]
    return bessel(rule, lambda n, x: oracle(n / 2 + 0.25, x), spellings)


def of_whole_order(rule, oracle, name):
    spellings = [
        f"%long = sext i32 %n to i64\n%z = call $T @ad.special.{name}.ld(i64 %long, $T %b)",
        "%v = sitofp i32 %n to $T\n" + special(name, "vb")[0],
    ]
    return bessel(rule, oracle, spellings)


def bessel(rule, oracle, spellings):
    def size(n, x):
        return mp.hypot(oracle(mp.mpf(n), x), oracle(mp.mpf(n + 1), x))

    return case(
        rule, oracle, [(whole(-3, 5), between(0.3, 12))], spellings=spellings, ulps=256, integers=(0,), floor=size
    )


def of_fixed_order(rule, oracle, sampler, **options):
    def function(x):
        return oracle(int(rule[1]), x)

    return case(rule, function, [(sampler,)], ulps=32, floor=lambda x: abs(function(x)), **options)


BESSEL = [
    of_any_order("jv", mp.besselj, "jv jve"),
    of_any_order("yv", mp.bessely, "yv yve"),
    of_any_order("iv", mp.besseli),
    of_any_order("ive", scaled_i),
    of_any_order("kv", mp.besselk),
    of_any_order("kve", scaled_k),
    of_whole_order("truncated_yv", mp.bessely, "yn"),
    of_whole_order("kn", mp.besselk, "kn"),
    of_fixed_order("i0", mp.besseli, REAL, edges={(0,): (0,)}, second_edges={(0,): [[0.5]]}),
    of_fixed_order("i1", mp.besseli, REAL, edges={(0,): (0.5,)}),
    of_fixed_order("i0e", scaled_i, REAL, edges={(0,): (0,)}),
    of_fixed_order("i1e", scaled_i, REAL, edges={(0,): (0.5,)}),
    *(of_fixed_order(rule, mp.besselk, POSITIVE, edges={(0,): (-inf,)}) for rule in ("k0", "k1")),
    *(of_fixed_order(rule, scaled_k, POSITIVE) for rule in ("k0e", "k1e")),
]

CASES = NORMAL + GAMMA + BESSEL
