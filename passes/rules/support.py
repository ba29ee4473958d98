"""Instantiates the functions that rules call and libm lacks, from the templates beside this file.

In a template `$T` is the float type, `$S` its suffix in a name, and `$(...)` a number, or a constant named here.
"""

import re
from collections.abc import Mapping
from fractions import Fraction
from importlib.resources import files
from math import factorial, inf

from ad_ir.ir.builder import NO_EFFECTS
from ad_ir.ir.types import F32, F64, FLOAT_TYPES, FloatType
from ad_ir.passes.rules.constants import DIGAMMA_ROOT, PI, PRECISIONS, TWO_OVER_ROOT_PI, bernoulli, literal, rounded

F80 = FLOAT_TYPES["x86_fp80"]

# The asymptotic series start this far along and have this many terms, which is enough for 64 bits.
_SHIFT, _TERMS = 12, 10

_Constants = Mapping[str, Fraction | float | list[Fraction]]


def _partials_constants(type_: FloatType) -> _Constants:
    return {
        "infinity": inf,
        "least normal": 2.0 ** (-126 if type_ is F32 else -1022),
        "splitter": 2.0 ** ((PRECISIONS[type_.suffix] + 1) // 2) + 1,
    }


def _gamma_constants(type_: FloatType) -> _Constants:
    root, shifted = rounded(DIGAMMA_ROOT, type_), 1 / (DIGAMMA_ROOT + _SHIFT)
    return {
        "infinity": inf,
        "pi": PI,
        "root": root,
        "root's remainder": DIGAMMA_ROOT - root,
        "shift": _SHIFT,
        "1 / (root + shift)": shifted,
        "1 / (root + k)": [1 / (DIGAMMA_ROOT + k) for k in range(_SHIFT)],
        "divided series": _divided_series(shifted),
        "B(2k) / (2k)!": [bernoulli(2 * k) / factorial(2 * k) for k in range(1, _TERMS + 1)],
    }


def _divided_series(v: Fraction) -> list[Fraction]:
    """The coefficients of (P(u) - P(v)) / (u - v), highest first, where digamma(t) is about log(t) - P(1/t)."""
    quotient, carried = [], Fraction()
    for power in range(2 * _TERMS, 0, -1):
        carried = carried * v + (bernoulli(power) / power if power > 1 else Fraction(1, 2))
        quotient.append(carried)
    return quotient


def _instantiate(file: str, type_: FloatType, constants: _Constants) -> str:
    def spell(match: re.Match[str]) -> str:
        value = constants[match[1]] if match[1] in constants else float(match[1])
        if isinstance(value, list):
            return "[" + ", ".join(f"{type_} {literal(item, type_).text}" for item in value) + "]"
        return literal(value, type_).text

    text = re.sub(r"\$\(((?:[^()]|\([^()]*\))*)\)", spell, files(__package__).joinpath(file).read_text())
    words = {
        "T": type_.text,
        "S": type_.suffix,
        "LIBM": "l" if type_ is F80 else "",
        "PURE": " ".join(NO_EFFECTS),
        "SHIFT": str(_SHIFT),
        "TERMS": str(_TERMS),
        "DEGREE": str(2 * _TERMS),
    }
    return re.sub(r"\$([A-Z]+)", lambda match: words[match[1]], text)


def _support() -> str:
    parts = [_instantiate("partials.ll", type_, _partials_constants(type_)) for type_ in (F32, F64, F80)]
    parts += [_instantiate("gamma.ll", type_, _gamma_constants(type_)) for type_ in (F64, F80)]
    parts += [_instantiate("erfcx.ll", F64, {"2 / sqrt(pi)": TWO_OVER_ROOT_PI})]
    return "\n".join(parts)


SUPPORT = _support()
"""IR that defines every `ad.*` function that a rule calls, the primitives aside."""
