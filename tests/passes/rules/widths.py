"""The float types that rules serve, and how each fills in a template of IR."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from string import Template

import mpmath as mp
import numpy as np

from ad_ir.ir.types import FLOAT_TYPES
from ad_ir.ir.values import real


@dataclass(frozen=True)
class Width:
    type: str
    suffix: str
    libm: str
    dtype: type
    sampled_as: type
    """Extended precision is tried on the same points as double, which halves the oracle's work."""

    @property
    def largest(self):
        return float(np.finfo(self.sampled_as).max)

    @property
    def log_largest(self):
        return math.log(self.largest)

    @property
    def coarse_eps(self):
        return float(np.finfo(self.sampled_as).eps)

    def spell(self, template):
        """`$T` is the type, `$S` and `$L` its suffixes in LLVM and libm, `$W` and `$WS` at least a double."""
        wide = DOUBLE if self is FLOAT else self
        casts = {
            "WIDEN": (self, wide),
            "NARROW": (wide, self),
            "TO_F80": (self, EXTENDED),
            "FROM_F80": (EXTENDED, self),
        }
        text = re.sub(rf"\$({'|'.join(casts)}) (%[\w.]+)", lambda match: _cast(match[2], *casts[match[1]]), template)
        text = re.sub(r"\$\((.*?)\)", lambda match: real(float(match[1]), FLOAT_TYPES[self.type]).text, text)
        return Template(text).substitute(T=self.type, S=self.suffix, L=self.libm, W=wide.type, WS=wide.suffix)

    def ulps(self, found, exact, floor=0):
        """The error in units of the last place. Below the normal range any result is right, zero included."""
        limits = np.finfo(self.dtype)
        if abs(exact) > to_mpf(limits.max):
            return 0.0 if found == math.copysign(math.inf, mp.sign(exact)) else math.inf
        if not np.isfinite(found):
            return math.inf
        size = max(abs(exact), floor)
        if size < to_mpf(limits.smallest_normal):
            return 0.0 if abs(found) <= limits.smallest_normal else math.inf
        with mp.workprec(200):
            return float(mp.ldexp(abs(to_mpf(found) - exact), limits.nmant + 1 - mp.frexp(size)[1]))


def _cast(operand, source, target):
    op = "bitcast" if source is target else "fpext" if source.suffix < target.suffix else "fptrunc"
    return f"{op} {source.type} {operand} to {target.type}"


def to_mpf(number):
    ratio = Fraction(*number.as_integer_ratio())
    with mp.workprec(200):
        return mp.mpf(ratio.numerator) / ratio.denominator


FLOAT = Width("float", "f32", "f", np.float32, np.float32)
DOUBLE = Width("double", "f64", "", np.float64, np.float64)
EXTENDED = Width("x86_fp80", "f80", "l", np.longdouble, np.float64)
WIDTHS = [FLOAT, DOUBLE, EXTENDED]
