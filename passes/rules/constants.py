"""Mathematical constants, to more digits than any float holds, and their spelling at each width."""

from decimal import Context, Decimal
from fractions import Fraction
from functools import cache
from math import comb

from ad_ir.ir.types import FloatType
from ad_ir.ir.values import FloatConstant, real

_DIGITS = Context(prec=45)
_PI = Decimal("3.14159265358979323846264338327950288419716939938")

PI = Fraction(_PI)
TWO_OVER_ROOT_PI = 2 / Fraction(_DIGITS.sqrt(_PI))
ROOT_HALF = Fraction(_DIGITS.sqrt(Decimal("0.5")))
LN2 = Fraction(_DIGITS.ln(2))
LN10 = Fraction(_DIGITS.ln(10))
DIGAMMA_ROOT = Fraction("1.46163214496836234126265954232572132846819620401")

PRECISIONS = {"f32": 24, "f64": 53, "f80": 64}
"""The widths that calls have rules for, by their suffix, with the bits in each significand."""


@cache
def bernoulli(n: int) -> Fraction:
    return -sum((comb(n + 1, k) * bernoulli(k) for k in range(n)), Fraction()) / (n + 1) if n else Fraction(1)


def rounded(value: Fraction, type_: FloatType) -> Fraction:
    """The nearest number of that type to `value`, which is in its normal range."""
    unit = Fraction(2) ** (_exponent(value) + 1 - PRECISIONS[type_.suffix])
    return round(value / unit) * unit


def literal(value: Fraction | float, type_: FloatType) -> FloatConstant:
    """`value`, correctly rounded: a Python float has too few digits for `x86_fp80`."""
    if not isinstance(value, Fraction):
        return real(float(value), type_)
    nearest = rounded(value, type_)
    if type_.bits != 80:
        return real(float(nearest), type_)
    exponent = _exponent(nearest)
    significand = int(abs(nearest) * Fraction(2) ** (63 - exponent))
    return FloatConstant(type_, float(nearest), f"0xK{(value < 0) << 15 | exponent + 16383:04X}{significand:016X}")


def _exponent(value: Fraction) -> int:
    estimate = value.numerator.bit_length() - value.denominator.bit_length()
    return estimate - (abs(value) < Fraction(2) ** estimate)
