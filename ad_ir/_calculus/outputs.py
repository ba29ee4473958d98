"""Makes every float of a function's result an output of its derivative."""

from typing import Any

from numba import njit
from numba.core import types

from ad_ir._calculus.flat import Flat
from ad_ir._calculus.source import OPTIONS, Source, check_plain, generated
from ad_ir.frontends.numba.markers import linear


@njit(**OPTIONS)
def _read_tangents(vector: Any, shadows: Any, _: Any) -> None:
    for index in range(len(vector)):
        vector[index] = shadows[0][index]


@njit(**OPTIONS)
def _add_seeds(vector: Any, shadows: Any, _: Any) -> None:
    for index in range(len(vector)):
        shadows[0][index] += vector[index]


@generated
def with_vector(result: types.Type) -> Any:
    """The result, and a vector: forward mode leaves its tangent there, and each reverse sweep reads its seed there."""
    check_plain(result, "the result")
    source = Source(linear=linear, read_tangents=_read_tangents, add_seeds=_add_seeds)
    return source.jitted(
        "with_vector",
        ["result"],
        *Flat(source, result, "shapes").pack("floats", "result"),
        "vector = np.zeros(len(floats))",
        "linear(read_tangents, add_seeds, vector, (floats,), ())",
        "return result, vector",
    )
