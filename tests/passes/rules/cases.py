"""For each rule: the ways to spell its function in IR, the function itself in mpmath, and where to compare them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf, nan

import mpmath as mp

from .widths import WIDTHS


@dataclass(frozen=True, eq=False)
class Case:
    rule: str
    spellings: list[str]
    """IR that makes `%z` from the operands `%a`, `%b` and `%c`. `Width.spell` fills in each `$NAME`."""

    oracle: Callable
    ordinary: list[tuple]
    """Regions, with a sampler for each operand, where first and second derivatives are checked."""

    extreme: list[tuple] = field(default_factory=list)
    """Regions where the textbook formula overflows or cancels. First derivatives are checked there too."""

    ulps: float = 0
    second_ulps: float = 8
    floor: Callable = lambda *operands: 0
    """The size below which errors count as absolute, for derivatives that pass through zero by cancellation."""

    edges: dict[tuple, tuple] = field(default_factory=dict)
    """Exact partials, by operands."""

    second_edges: dict[tuple, list] = field(default_factory=dict)
    integers: tuple[int, ...] = ()
    """The operands that are integers, which the spelling sees as `%n`."""

    value: Callable | None = None
    """What the spellings return, if that is not the function whose derivative they have."""

    bits: int = 2400
    """The oracle's precision: enough to take differences of tanh or erf where they are 1 to 300 digits."""

    widths: tuple = tuple(WIDTHS)
    order: int = 2
    """The highest derivative that is not refused."""

    label: str = ""

    @property
    def name(self):
        return self.label or self.rule

    @property
    def arity(self):
        return len(self.ordinary[0])


def between(low, high):
    return lambda rng, width: rng.uniform(low, high)


def whole(low, high):
    return lambda rng, width: rng.randint(low, high)


def either_sign(sampler):
    return lambda rng, width: rng.choice([-1, 1]) * sampler(rng, width)


def magnitudes(low, high):
    """Powers of the width's largest number."""
    return lambda rng, width: width.largest ** rng.uniform(low, high)


def exponents(low, high, power=1):
    """Fractions of the logarithm of the width's largest number, or roots of them."""
    return lambda rng, width: (rng.uniform(low, high) * width.log_largest) ** power


def near(point, side):
    return lambda rng, width: point + side * width.coarse_eps ** rng.uniform(0.1, 0.95)


REAL, POSITIVE, UNIT = between(-4, 4), between(0.05, 6), between(-0.95, 0.95)
NONZERO = either_sign(POSITIVE)
HUGE, TINY, WIDE = magnitudes(0.5, 0.99), magnitudes(-0.9, -0.1), magnitudes(-0.95, 0.95)
SIGNED_TINY, SIGNED_HUGE = either_sign(TINY), either_sign(HUGE)
MANY_TURNS = either_sign(between(1e3, 1e7))
NEAR_ONE = [(near(1, -1),), (near(-1, 1),), (SIGNED_TINY,)]


def call(callee, operands="a"):
    arguments = ", ".join("i32 %n" if name == "n" else f"$T %{name}" for name in operands)
    return f"%z = call $T @{callee}({arguments})"


def libm(names, operands="a"):
    return [call(f"{name}$L", operands) for name in names.split()]


def llvm(names, operands="a"):
    return [call(f"llvm.{name}.$S", operands) for name in names.split()]


def both(name, operands="a"):
    return llvm(name, operands) + libm(name, operands)


def opcode(name):
    return [f"%z = {name} $T %a, %b"]


def unary(name, oracle, ordinary=REAL, extreme=(), spellings=both, **options):
    return Case(name, spellings(name), oracle, [(ordinary,)], [(sampler,) for sampler in extreme], **options)


def extremum(rule, spellings, oracle, at_nan):
    edges = {(1.5, 1.5): (0.5, 0.5), (0.0, -0.0): (0.5, 0.5), (nan, 1): at_nan, (1, nan): at_nan[::-1]}
    return Case(rule, spellings, oracle, [(REAL, REAL)], edges=edges)


def constant_power(exponent, base, edges, second_edges=None):
    return Case(
        "pow",
        [f"%z = call $T @llvm.pow.$S($T %a, $T $({exponent}))"],
        lambda x: x ** mp.mpf(exponent),
        [(base,)],
        ulps=3,
        edges=edges,
        second_edges=second_edges or {},
        label=f"pow(x, {exponent})",
    )


def bessel(name, oracle):
    def envelope(*operands):
        return 1 / mp.sqrt(1 + abs(operands[-1]))

    options = {"ulps": 8, "second_ulps": 16, "floor": envelope, "bits": 400}
    if name[1] == "n":
        return Case(name, libm(name, "nb"), oracle, [(whole(-3, 5), between(0.3, 20))], integers=(0,), **options)
    return unary(name, lambda x: oracle(int(name[1]), x), between(0.05, 20), spellings=libm, **options)


def in_double_for_float(body):
    """The gamma family has no `float` version."""
    return [f"%wide = $WIDEN %a\n%result = {body}\n%z = $NARROW %result"]


def truncate(x):
    return mp.floor(x) if x >= 0 else mp.ceil(x)


def one_if_negative(x, *_):
    return int(x < 0)


ZERO_TIMES_INFINITY = {(0, inf): (inf, 0), (0, 3): (3, 0)}
CROSS = [[0, 1], [1, 0]]

ARITHMETIC = [
    Case("fadd", opcode("fadd"), lambda x, y: x + y, [(REAL, REAL)]),
    Case("fsub", opcode("fsub"), lambda x, y: x - y, [(REAL, REAL)]),
    Case("fneg", ["%z = fneg $T %a"], lambda x: -x, [(REAL,)]),
    Case("fmul", opcode("fmul"), lambda x, y: x * y, [(REAL, REAL)], second_edges={(0, 0): CROSS}),
    Case("fmul", ["%z = fmul $T %a, %a"], lambda x: x * x, [(REAL,)], second_edges={(0,): [[2]]}, label="x * x"),
    Case("fma", both("fma", "abc") + llvm("fmuladd", "abc"), lambda x, y, z: x * y + z, [(POSITIVE,) * 3]),
    Case("fdiv", opcode("fdiv"), lambda x, y: x / y, [(REAL, NONZERO)], [(HUGE, HUGE), (TINY, TINY)], ulps=2.5),
    Case("fdiv", ["%z = fdiv $T $(3), %a"], lambda x: 3 / x, [(NONZERO,)], ulps=1.5, label="3 / x"),
    Case(
        "scale",
        [call("ad.scale.$S", "ab")],
        lambda x, y: x * y,
        [(REAL, REAL)],
        edges=ZERO_TIMES_INFINITY,
        second_edges={(0, 3): CROSS},
    ),
    Case(
        "product",
        [call("ad.product.$S", "ab")],
        lambda x, y: x * y,
        [(REAL, REAL)],
        edges=ZERO_TIMES_INFINITY | {(inf, 0): (0, inf)},
        second_edges={(0, 0): CROSS},
    ),
    *(
        Case(
            rule,
            ["%wide = $TO_F80 %a\n%square = fmul x86_fp80 %wide, %wide\n%z = $FROM_F80 %square"],
            lambda x: x * x,
            [(REAL,)],
        )
        for rule in ("fpext", "fptrunc")
    ),
    Case("identity", llvm("canonicalize arithmetic.fence") + libm("nextup nextdown"), lambda x: x, [(REAL,)]),
    *(
        Case(rule, [call(f"ad.{rule}.$S", "a")], lambda x: 0 * x, [(REAL,)], value=lambda x: x)
        for rule in ("cut", "stop")
    ),
    Case(
        "attach",
        ["%y = fmul $T %a, %b\n" + call("ad.attach.$S", "ay")],
        lambda x, y: x * y,
        [(REAL, REAL)],
        value=lambda x, y: x,
    ),
    Case(
        "nextafter",
        [*libm("nextafter", "ab"), "%y = $TO_F80 %b\n%z = call $T @nexttoward$L($T %a, x86_fp80 %y)"],
        lambda x, y: x,
        [(REAL, REAL)],
    ),
    unary("ceil", mp.ceil, edges={(2,): (0,)}),
    unary("floor", mp.floor, edges={(2,): (0,)}),
    unary("trunc", truncate, edges={(2,): (0,)}),
    *(unary(name, mp.nint, edges={(2.5,): (0,)}) for name in ("nearbyint", "rint", "round", "roundeven")),
    unary("logb", lambda x: mp.floor(mp.log(abs(x), 2)), spellings=libm),
    *(
        # 1 / 0.1 rounds to 10, but the float nearest to 0.1 goes into 1 only 9 times.
        Case(rule, spellings, lambda x, y: x - y * truncate(x / y), [(between(-40, 40), NONZERO)], edges=edges)
        for rule, spellings in [("frem", opcode("frem")), ("fmod", libm("fmod", "ab"))]
        for edges in [{(1, 0.1): (1, -9), (6, 2): (1, -3), (3, inf): (1, 0)}]
    ),
    Case(
        "remainder",
        libm("remainder drem", "ab"),
        lambda x, y: x - y * mp.nint(x / y),
        [(between(-40, 40), NONZERO)],
        edges={(5, 2): (1, -2), (7, 2): (1, -4)},
    ),
    Case(
        "ldexp",
        [
            call("llvm.ldexp.$S.i32", "an"),
            *libm("ldexp scalbn", "an"),
            "%long = sext i32 %n to i64\n%z = call $T @scalbln$L($T %a, i64 %long)",
        ],
        lambda x, n: mp.ldexp(x, int(n)),
        [(REAL, whole(-100, 100))],
        integers=(1,),
    ),
    unary("fabs", abs, edges={(0,): (0,), (-inf,): (-1,)}),
    Case(
        "copysign",
        both("copysign", "ab"),
        lambda x, y: abs(x) * mp.sign(y),
        [(REAL, REAL)],
        edges={(0, 1): (0, 0), (2, -0.0): (-1, 0)},
    ),
    extremum("fmax", llvm("maxnum maximumnum", "ab") + libm("fmax fmaximum_num", "ab"), max, at_nan=(0, 1)),
    extremum("fmin", llvm("minnum minimumnum", "ab") + libm("fmin fminimum_num", "ab"), min, at_nan=(0, 1)),
    extremum("maximum", llvm("maximum", "ab") + libm("fmaximum", "ab"), max, at_nan=(1, 0)),
    extremum("minimum", llvm("minimum", "ab") + libm("fminimum", "ab"), min, at_nan=(1, 0)),
    Case("fdim", libm("fdim", "ab"), lambda x, y: max(x - y, 0), [(REAL, REAL)], edges={(2, 2): (0.5, -0.5)}),
]

FAR = either_sign(exponents(0.1, 0.99))
FLAT = either_sign(exponents(0.01, 0.49))

ELEMENTARY = [
    unary("sqrt", mp.sqrt, POSITIVE, [WIDE], ulps=1.5, edges={(0,): (inf,), (inf,): (0,)}),
    unary(
        "cbrt",
        lambda x: mp.sign(x) * mp.cbrt(abs(x)),
        NONZERO,
        [WIDE],
        libm,
        ulps=8,
        second_ulps=16,
        edges={(0,): (inf,)},
    ),
    Case(
        "hypot",
        libm("hypot", "ab"),
        mp.hypot,
        [(REAL, REAL)],
        [(SIGNED_HUGE, HUGE), (SIGNED_TINY, TINY)],
        ulps=2,
        edges={(0, 0): (0, 0), (0, -2): (0, -1)},
    ),
    Case(
        "pow",
        both("pow", "ab"),
        mp.power,
        [(POSITIVE, REAL)],
        [(WIDE, UNIT), (magnitudes(-0.9, -0.55), between(1.9, 2)), (near(1, 1), between(-9, 9))],
        ulps=3,
        edges={
            (0, 0): (0, 0),
            (0, 0.5): (inf, 0),
            (0, 1): (1, 0),
            (0, 2.5): (0, 0),
            (0, -1): (-inf, -inf),
            (-1.5, 3): (6.75, nan),
            (inf, -1): (0, 0),
        },
        second_edges={(0, 2): [[2, 0], [0, 0]], (0, 3): [[0, 0], [0, 0]], (1, 0): CROSS},
    ),
    constant_power(0, REAL, {(0,): (0,)}, {(0,): [[0]]}),
    constant_power(1, REAL, {(0,): (1,)}, {(0,): [[0]]}),
    constant_power(2, REAL, {(0,): (0,), (-3,): (-6,)}, {(0,): [[2]]}),
    constant_power(3, REAL, {(-1.5,): (6.75,)}, {(0,): [[0]]}),
    constant_power(4, REAL, {(-2,): (-32,)}),
    constant_power(7, REAL, {(0,): (0,), (-2,): (448,)}, {(0,): [[0]]}),
    constant_power(-3, NONZERO, {(-2,): (-0.1875,)}),
    constant_power(2.5, POSITIVE, {(0,): (0,)}, {(0,): [[0]]}),
    Case(
        "lower_power",
        ["%y = call $T @llvm.pow.$S($T %a, $T %b)\n" + call("ad.lower_power.$S", "aby")],
        lambda x, y: x ** (y - 1),
        [(POSITIVE, REAL)],
        ulps=4,
    ),
    Case(
        "powi",
        [call("llvm.powi.$S.i32", "an")],
        lambda x, n: x ** int(n),
        [(NONZERO, whole(-4, 6))],
        ulps=6,
        integers=(1,),
        edges={(0, 0): (0, 0), (0, 1): (1, 0)},
    ),
    unary("exp", mp.exp, REAL, [FAR], ulps=2, edges={(-inf,): (0,)}),
    unary("exp2", lambda x: 2**x, REAL, [FAR], ulps=3),
    unary("exp10", lambda x: 10**x, REAL, [either_sign(exponents(0.1, 0.42))], ulps=4),
    unary("expm1", mp.expm1, REAL, [FAR, SIGNED_TINY], libm, ulps=2),
    unary("log", mp.log, POSITIVE, [WIDE], ulps=0.5, edges={(0,): (inf,)}),
    unary("log2", lambda x: mp.log(x, 2), POSITIVE, [WIDE], ulps=1.5),
    unary("log10", mp.log10, POSITIVE, [WIDE], ulps=1.5),
    unary("log1p", mp.log1p, between(-0.9, 4), [WIDE, near(-1, 1)], libm, ulps=1.5, edges={(-1,): (inf,)}),
    unary("sin", mp.sin, REAL, [MANY_TURNS, SIGNED_TINY], ulps=2),
    unary("cos", mp.cos, REAL, [MANY_TURNS, SIGNED_TINY], ulps=2),
    unary("tan", mp.tan, REAL, [MANY_TURNS], ulps=4),
    Case("asin", both("asin"), mp.asin, [(UNIT,)], NEAR_ONE, ulps=3, edges={(1,): (inf,), (-1,): (inf,)}),
    Case("acos", both("acos"), mp.acos, [(UNIT,)], NEAR_ONE, ulps=3, edges={(1,): (-inf,)}),
    unary("atan", mp.atan, REAL, [either_sign(WIDE)], ulps=2.5, edges={(inf,): (0,)}),
    Case(
        "atan2",
        both("atan2", "ab"),
        mp.atan2,
        [(REAL, REAL)],
        [(SIGNED_HUGE, SIGNED_HUGE), (SIGNED_TINY, SIGNED_TINY)],
        ulps=4,
        second_ulps=16,
        edges={(0, 2): (0.5, 0), (0, 0): (nan, nan)},
    ),
    Case("one_minus_square", [call("ad.one_minus_square.$S")], lambda x: 1 - x * x, [(REAL,)], NEAR_ONE),
    unary("sinh", mp.sinh, REAL, [FAR], ulps=2),
    unary("cosh", mp.cosh, REAL, [FAR, SIGNED_TINY], ulps=2),
    unary("tanh", mp.tanh, REAL, [FLAT, SIGNED_TINY], ulps=5, edges={(0,): (1,), (1e5,): (0,), (-inf,): (0,)}),
    Case(
        "sech_squared",
        ["%y = call $T @llvm.tanh.$S($T %a)\n" + call("ad.sech_squared.$S", "ay")],
        lambda x: mp.sech(x) ** 2,
        [(REAL,)],
        [(FLAT,), (SIGNED_TINY,)],
        ulps=8,
        second_edges={(0,): [[-2]]},
    ),
    unary("asinh", mp.asinh, REAL, [either_sign(WIDE)], libm, ulps=2),
    unary("acosh", mp.acosh, between(1.1, 6), [HUGE, near(1, 1)], libm, ulps=3.5, edges={(1,): (inf,)}),
    Case("atanh", libm("atanh"), mp.atanh, [(UNIT,)], NEAR_ONE, ulps=3, edges={(1,): (inf,)}),
]

TAIL = either_sign(exponents(0.01, 0.97, power=0.5))
GAMMA_ARGUMENTS = [(between(0.05, 25),), (between(-12, 0),)]
ROOT = 1.4616321449683623

SPECIAL = [
    unary("erf", mp.erf, REAL, [TAIL], libm, ulps=4, bits=1400, edges={(inf,): (0,), (-1e30,): (0,)}),
    unary("erfc", lambda x: 1 - mp.erf(x), REAL, [TAIL], libm, ulps=4, bits=1400, edges={(inf,): (0,)}),
    Case(
        "gaussian",
        [call("ad.gaussian.$S")],
        lambda x: mp.exp(-x * x),
        [(REAL,)],
        [(TAIL,)],
        ulps=4,
        edges={(inf,): (0,)},
    ),
    Case(
        "lgamma",
        libm("lgamma"),
        lambda x: mp.re(mp.loggamma(x)),
        GAMMA_ARGUMENTS,
        [(WIDE,), (near(ROOT, 1),), (near(ROOT, -1),), (near(-3, 1),)],
        ulps=8,
        floor=one_if_negative,
        bits=400,
        edges={(0,): (-inf,), (inf,): (inf,)},
    ),
    Case(
        "tgamma",
        libm("tgamma"),
        mp.gamma,
        GAMMA_ARGUMENTS,
        [(near(ROOT, 1),), (near(-3, -1),)],
        ulps=12,
        second_ulps=16,
        floor=lambda x: abs(mp.gamma(x)) * (x < 0),
        bits=400,
    ),
    Case(
        "digamma",
        in_double_for_float("call $W @ad.digamma.$WS($W %wide)"),
        mp.digamma,
        GAMMA_ARGUMENTS,
        ulps=6,
        floor=one_if_negative,
        second_ulps=32,
        bits=400,
    ),
    Case(
        "polygamma",
        in_double_for_float("call $W @ad.polygamma.$WS($W %wide, i32 %n)"),
        lambda x, n: mp.polygamma(int(n), x),
        [(between(0.05, 25), whole(1, 8)), (between(-5.4, -4.6), whole(1, 8))],
        ulps=12,
        second_ulps=16,
        integers=(1,),
        bits=400,
    ),
    *(bessel("j" + order, mp.besselj) for order in "01n"),
    *(bessel("y" + order, mp.bessely) for order in "01n"),
]

CASES = ARITHMETIC + ELEMENTARY + SPECIAL
