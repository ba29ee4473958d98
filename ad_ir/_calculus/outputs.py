"""Makes every float of a function's result an output of its derivative."""

import functools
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


@njit(**OPTIONS)
def _read_next_tangents(kept: Any, shadows: Any, _: Any) -> None:
    """It is called for each lane in turn."""
    rows, lane = kept
    for index in range(rows.shape[1]):
        rows[lane[0], index] = shadows[0][index]
    lane[0] += 1


@functools.cache
def with_rows(width: int) -> Any:
    """Like `with_vector`, for forward mode with a width: there is a row for each tangent."""

    def with_rows(result: types.Type) -> Any:
        check_plain(result, "the result")
        source = Source(linear=linear, read_tangents=_read_next_tangents)
        return source.jitted(
            "with_rows",
            ["result"],
            *Flat(source, result, "shapes").pack("floats", "result"),
            f"rows = np.zeros(({width}, len(floats)))",
            "linear(read_tangents, None, (rows, np.zeros(1, np.intp)), (floats,), ())",
            "return result, rows",
        )

    return generated(with_rows)
