"""Models of numba's C wrappers around LAPACK, and the two of them that the derivatives call for themselves."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.np import linalg

from ad_ir.frontends.numba.linalg.matrices import Matrix
from ad_ir.frontends.numba.linalg.overriding import by_type, helper
from ad_ir.frontends.numba.markers import stop
from ad_ir.passes import CallModel

_REFUSAL = (
    "a LAPACK routine has no derivative here: only those of np.linalg have one",
    "call np.linalg's function if this calls numba's wrapper itself",
)

_READS_AND_WRITES = {
    "ez_cgeev": ((4,), (4, 6, 7, 9)),
    "ez_gelsd": ((4, 6), (4, 6, 8, 10)),
    "ez_geqrf": ((3,), (3, 5)),
    "ez_gesdd": ((4,), (4, 6, 7, 9)),
    "ez_rgeev": ((4,), (4, 6, 7, 8, 10)),
    "ez_xxgqr": ((4, 6), (4,)),
    "ez_xxgetri": ((2, 4), (2,)),
    "ez_xxxevd": ((4,), (4, 6)),
    "xgesv": ((3, 6), (3, 5, 6)),
    "xxgetrf": ((3,), (3, 5)),
    "xxpotrf": ((3,), (3,)),
}

MODELS = {
    f"numba_{name}": CallModel(reads=reads, writes=writes, refusal=_REFUSAL)
    for name, (reads, writes) in _READS_AND_WRITES.items()
}

PIVOT = linalg.F_INT_nptype
_keep_alive = linalg._dummy_liveness_func


def wrapper(name: str, a: Any) -> tuple[Any, int]:
    """numba's wrapper for arrays of the type `a`, and the letter that is its first argument."""
    return getattr(linalg._LAPACK(), f"numba_{name}")(a.dtype), ord(linalg.get_blas_kind(a.dtype))


@by_type
def factorise(a: Any) -> Callable[..., Any]:
    """Overwrites a square matrix with its LU factors, singular or not, and returns LAPACK's pivots."""
    getrf, kind = wrapper("xxgetrf", a)

    def implementation(a: Matrix) -> Any:
        n = len(a)
        pivots = np.empty(n, PIVOT)
        getrf(kind, n, n, a.ctypes, max(n, 1), pivots.ctypes)
        return pivots

    return implementation


@by_type
def invert(lu: Any, pivots: Any) -> Callable[..., Any]:
    """Overwrites LU factors with the inverse of their matrix, or with NaN if there is none, and returns that."""
    getri, kind = wrapper("ez_xxgetri", lu)

    def implementation(lu: Matrix, pivots: Any) -> Matrix:
        n = len(lu)
        if n and getri(kind, n, lu.ctypes, n, pivots.ctypes):
            spoil(lu)
        _keep_alive((pivots.size,))
        return lu

    return implementation


@helper
def invert_upper(triangle: Matrix) -> Any:
    """The same for a square matrix with zeros below its diagonal."""
    pivots = np.empty(len(triangle), PIVOT)
    for i in range(len(triangle)):
        pivots[i] = i + 1
    return invert(triangle, pivots)


@helper
def spoil(factor: Matrix) -> None:
    """Fills it with NaN. Unlike a scalar factor, that of a matrix product then spoils even a zero derivative."""
    for j in range(factor.shape[1]):
        for i in range(factor.shape[0]):
            factor[i, j] = stop(np.nan)
