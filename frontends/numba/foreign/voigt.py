"""Every derivative of the Voigt profile, for numba.

The profile is the real part of G(u) = w(u / (sigma sqrt 2)) / (sigma sqrt(2 pi)), where w is Faddeeva's function and
u = x + i gamma. The derivatives of G obey sigma**2 G[n + 1] = -u G[n] - n G[n - 1], with i / pi as the last term if n
is 0.
"""

import cmath
import math
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, register_jitable

_FAR = 10
"""In units of sigma: from here on the recurrence cancels too much, and its continued fraction converges quickly."""

_DEPTH = 20


def derivative(x: float, sigma: float, gamma: float, n: int, k: int) -> float:
    """The real part of i**k G[n]."""
    u = complex(x, gamma)
    if math.isinf(x):
        return 0.0
    if sigma == 0 and u == 0:
        return math.nan
    if sigma > 0 and (gamma < 0 or abs(u) < _FAR * sigma):
        g = _by_recurrence(u, sigma, n, _wofz(u * (math.sqrt(0.5) / sigma)), 1j / math.pi)
    elif sigma >= 0:
        g = _by_fraction(u, sigma, n)
        if gamma < 1e-3 * sigma:  # on the real axis the fraction misses the Gaussian, which is then all there is
            g += _by_recurrence(u, sigma, n, cmath.exp(-0.5 * (u / sigma) * (u / sigma)), 0j)
    else:
        return math.nan
    return (g.real, -g.imag, -g.real, g.imag)[k % 4]


def _by_recurrence(u: complex, sigma: float, n: int, w: complex, source: complex) -> complex:
    g = w * (1 / (sigma * math.sqrt(2 * math.pi)))
    for order in range(1, n + 1):
        g, source = (source - u * g) / sigma / sigma, -order * g
    return g


def _by_fraction(u: complex, sigma: float, n: int) -> complex:
    """As G[0] times the ratios of successive derivatives."""
    g, ratio = 1j / math.pi, 0j
    for order in range(n + _DEPTH, 0, -1):
        ratio = -order / (u + sigma * (sigma * ratio))
        if order <= n:
            g *= ratio
    return g / (u + sigma * (sigma * ratio))


def _type_wofz(typing_context: Any, z: types.Type) -> Any:
    def call(context: Any, builder: ir.IRBuilder, signature: Any, args: Any) -> ir.Value:
        # C passes and returns a complex double as it does two doubles.
        parts = cgutils.unpack_tuple(builder, args[0], 2)
        function_type = ir.FunctionType(args[0].type, [part.type for part in parts])
        function = cgutils.get_or_insert_function(builder.module, function_type, "scipy.special.wofz.x")
        return builder.call(function, parts)

    return types.complex128(types.complex128), call


_wofz = intrinsic(_type_wofz)
for _helper in (_by_recurrence, _by_fraction):
    register_jitable(error_model="numpy", fastmath=False)(_helper)
