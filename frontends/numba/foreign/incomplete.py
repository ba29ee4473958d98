"""The derivatives of the regularised incomplete gamma and beta functions in their shape parameters, for numba.

Each function, or its complement, is a closed form times a series or a continued fraction (DLMF 8.7.1, 8.9.2, 8.17.22).
These give the derivative of the logarithm, and SciPy gives the value to multiply it by.
"""

import math

from numba import types
from numba.extending import register_jitable

_jitable = register_jitable(error_model="numpy", fastmath=False)

_CONVERGED = 2.0**-54
_MOST_TERMS = 10_000_000  # they need a few times the root of a shape parameter

_D = types.float64
_gammainc = types.ExternalFunction("ad.special.gammainc", _D(_D, _D))
_gammaincc = types.ExternalFunction("ad.special.gammaincc", _D(_D, _D))
_betainc = types.ExternalFunction("ad.special.betainc", _D(_D, _D, _D))
_betaincc = types.ExternalFunction("ad.special.betaincc", _D(_D, _D, _D))
_psi = types.ExternalFunction("ad.special.psi", _D(_D))


def gamma_slope(a: float, x: float) -> float:
    """Of `gammainc(a, x)` in `a`."""
    if not (0 < a < math.inf and x >= 0):
        return math.nan
    if x == 0 or x == math.inf:
        return 0.0
    if x < a + 1:
        return float(_gammainc(a, x) * (math.log(x) - _psi(a + 1) + gamma_series(a, x)[1]))
    return float(-_gammaincc(a, x) * (math.log(x) - _psi(a) - gamma_fraction(a, x)[1]))


def beta_slope(a: float, b: float, x: float, of_second: int) -> float:
    """Of `betainc(a, b, x)` in `a`, or in `b`."""
    if not (0 < a < math.inf and 0 < b < math.inf and 0 <= x <= 1):
        return math.nan
    if x == 0 or x == 1:
        return 0.0
    logarithm = math.log1p(-x) if of_second else math.log(x)
    if x * (a + b + 2) < a + 1:
        return float(_betainc(a, b, x) * (logarithm + _beta_terms(a, b, x, 1.0 - of_second)))
    return float(-_betaincc(a, b, x) * (logarithm + _beta_terms(b, a, 1 - x, float(of_second))))


def gamma_series(a: float, x: float) -> tuple[float, float]:
    """The sum of x**n / ((a + 1) ... (a + n)), and the derivative of its logarithm in `a`."""
    term, total, harmonic, slope = 1.0, 1.0, 0.0, 0.0
    for n in range(1, _MOST_TERMS):
        term *= x / (a + n)
        harmonic += 1 / (a + n)
        total += term
        slope -= term * harmonic
        if term * harmonic <= _CONVERGED * -slope:
            return total, slope / total
    return math.nan, math.nan


def gamma_fraction(a: float, x: float) -> tuple[float, float]:
    """The same of x + 1 - a + 1 (a - 1) / (x + 3 - a + 2 (a - 2) / (x + 5 - a + ...))."""
    state = _start(x + 1 - a, -1.0)
    for n in range(1, _MOST_TERMS):
        state, converged = _extend(state, n * (a - n), float(n), x - a + (2 * n + 1), -1.0)
        if converged:
            return state[0], state[1] / state[0]
    return math.nan, math.nan


def _beta_terms(a: float, b: float, x: float, da: float) -> float:
    """That derivative alone of 1 / (a B(a, b) (1 + d1 / (1 + d2 / ...))): in `a` if `da` is 1, else in `b`."""
    db, state = 1 - da, _start(1.0, 0.0)
    for m in range(_MOST_TERMS):
        k = a + 2 * m
        odd = -(a + m) * (a + b + m) * x / (k * (k + 1))
        slope = odd * (1 / (a + b + m) + da * (m / ((a + m) * k) - 1 / (k + 1)))
        state, converged = _extend(state, odd, slope, 1.0, 0.0)
        weight = (m + 1) * x / ((k + 1) * (k + 2))
        even = weight * (b - (m + 1))
        state, still = _extend(state, even, weight * db - da * even * (1 / (k + 1) + 1 / (k + 2)), 1.0, 0.0)
        if converged and still:
            return float(_psi(a + b) - _psi(a + 1 if da else b) - state[1] / state[0])
    return math.nan


_State = tuple[float, float, float, float, float, float]
"""Steed's method for b0 + a1 / (b1 + ...): the sum, its last term, and a ratio of denominators, each with its slope."""


def _start(b: float, db: float) -> _State:
    return b, db, -1.0, 0.0, 0.0, 0.0


def _extend(state: _State, a: float, da: float, b: float, db: float) -> tuple[_State, bool]:
    """The slope must converge too: at a whole shape parameter the value's terms stop, and the slope's go on."""
    total, dtotal, term, dterm, ratio, dratio = state
    new_ratio = 1 / (b + a * ratio)
    new_dratio = -(db + da * ratio + a * dratio) * new_ratio * new_ratio
    if ratio == 0:  # the first term
        ratio = 1.0
    factor = -a * ratio * new_ratio
    dfactor = -(da * ratio + a * dratio) * new_ratio - a * ratio * new_dratio
    term, dterm = term * factor, dterm * factor + term * dfactor
    total, dtotal = total + term, dtotal + dterm
    converged = abs(term) <= _CONVERGED * abs(total) and abs(dterm) <= _CONVERGED * abs(dtotal)
    return (total, dtotal, term, dterm, new_ratio, new_dratio), converged


for _helper in (gamma_series, gamma_fraction, _beta_terms, _start, _extend):
    _jitable(_helper)
