"""The oracle: dual numbers of the second order, and stand-ins for `math` and `np` that accept them.

It shares nothing with the compiler.
"""

import math
import operator
from types import SimpleNamespace

import numpy

LIMIT = 1e4
"""Beyond this size of value or derivative, rounding errors could pass for faults."""

HESSIAN_LIMIT = 1e6

MARGIN = 1e-7


class IllConditioned(Exception):
    """At this point two correct programs may disagree: it is at a kink, or rounding could change the path."""


def _comparison(holds):
    def compare(self, other):
        other = lift(other)
        if abs(self.value - other.value) < MARGIN and not (self is other or (self.exact and other.exact)):
            raise IllConditioned
        return holds(self.value, other.value)

    return compare


class Dual:
    """`exact` says that compiled code has the very same bits: no library function had a part in the value."""

    __slots__ = ("exact", "gradient", "hessian", "value")

    def __init__(self, value, gradient=0.0, hessian=0.0, exact=True):
        if not (abs(value) < LIMIT and numpy.abs(gradient).max() < LIMIT and numpy.abs(hessian).max() < HESSIAN_LIMIT):
            raise IllConditioned
        self.value, self.gradient, self.hessian, self.exact = float(value), gradient, hessian, exact

    def through(self, value, slope, curvature):
        """A library function of it, given that function's value and two derivatives here."""
        hessian = slope * self.hessian + curvature * numpy.multiply.outer(self.gradient, self.gradient)
        return Dual(value, slope * self.gradient, hessian, exact=False)

    def _combine(self, other, formula):
        """`formula` gives the value, its two partials, and that of the second by each operand. It is linear in x."""
        if isinstance(other, numpy.ndarray):
            return NotImplemented
        other = lift(other)
        value, by_self, by_other, by_both, by_other_twice = formula(self.value, other.value)
        hessian = by_self * self.hessian + by_other * other.hessian
        if by_both:
            half = numpy.multiply.outer(by_both * self.gradient + by_other_twice / 2 * other.gradient, other.gradient)
            hessian = hessian + half + half.T
        return Dual(value, by_self * self.gradient + by_other * other.gradient, hessian, self.exact and other.exact)

    def __add__(self, other):
        return self._combine(other, lambda x, y: (x + y, 1, 1, 0, 0))

    def __sub__(self, other):
        return self._combine(other, lambda x, y: (x - y, 1, -1, 0, 0))

    def __mul__(self, other):
        return self._combine(other, lambda x, y: (x * y, y, x, 1, 0))

    def __truediv__(self, other):
        return self._combine(other, lambda x, y: (x / y, 1 / y, -x / y**2, -1 / y**2, 2 * x / y**3))

    __radd__, __rmul__ = __add__, __mul__

    def __rsub__(self, other):
        return lift(other) - self

    def __rtruediv__(self, other):
        return lift(other) / self

    def __neg__(self):
        return self * -1

    def __pow__(self, exponent):
        if isinstance(exponent, int):
            x, n = self.value, exponent
            return self.through(x**n, n * x ** (n - 1), n * (n - 1) * x ** (n - 2))
        return _exp(exponent * _log(self))

    def __rpow__(self, base):
        return lift(base) ** self

    def __abs__(self):
        return _maximum(self, -self)

    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)


def lift(number):
    return number if isinstance(number, Dual) else Dual(number)


def _smooth(function, slope, curvature):
    def apply(x):
        x = lift(x)
        if abs(x.value) > 200:
            raise IllConditioned
        return x.through(function(x.value), slope(x.value), curvature(x.value))

    return apply


def _maximum(x, y):
    x, y = lift(x), lift(y)
    if abs(x.value - y.value) < MARGIN and (numpy.any(x.gradient != y.gradient) or numpy.any(x.hessian != y.hessian)):
        raise IllConditioned
    chosen = x if x.value >= y.value else y
    return Dual(chosen.value, chosen.gradient, chosen.hessian, x.exact and y.exact)


def _minimum(x, y):
    return -_maximum(-x, -y)


def _sum(array):
    total = sum(array.flat, Dual(0))
    return Dual(total.value, total.gradient, total.hessian, exact=False)  # numba does not promise an order


def _filled(shape, value=0.0):
    return numpy.full(shape, value, object)


_exp = _smooth(math.exp, math.exp, math.exp)
_log = _smooth(math.log, lambda x: 1 / x, lambda x: -1 / x**2)
_FUNCTIONS = {
    "exp": _exp,
    "log": _log,
    "sin": _smooth(math.sin, math.cos, lambda x: -math.sin(x)),
    "cos": _smooth(math.cos, lambda x: -math.sin(x), lambda x: -math.cos(x)),
    "tanh": _smooth(math.tanh, lambda x: math.cosh(x) ** -2, lambda x: -2 * math.tanh(x) * math.cosh(x) ** -2),
    "sqrt": _smooth(math.sqrt, lambda x: 0.5 / math.sqrt(x), lambda x: -0.25 * x**-1.5),
}

GLOBALS = {
    "max": _maximum,
    "min": _minimum,
    "math": SimpleNamespace(**_FUNCTIONS),
    "np": SimpleNamespace(
        **{name: numpy.frompyfunc(function, 1, 1) for name, function in _FUNCTIONS.items()},
        maximum=numpy.frompyfunc(_maximum, 2, 1),
        where=lambda condition, x, y: numpy.where(condition, x, y).astype(object),
        cumsum=numpy.cumsum,
        sum=_sum,
        zeros=_filled,
        full=_filled,
        empty=lambda shape: _filled(shape, None),  # reading an entry before it is written is then an error
    ),
}
"""What a program's names mean to the oracle. Its arrays are NumPy's own, of objects, so views and aliases are real."""
