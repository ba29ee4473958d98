"""`solve`, `inv`, `det` and `slogdet`: the functions of an LU factorisation."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.np import linalg

from ad_ir.frontends.numba.linalg.lapack import PIVOT, factorise, invert, wrapper
from ad_ir.frontends.numba.linalg.matrices import (
    AS_IS,
    Matrix,
    attach,
    attached,
    frozen,
    imaginary,
    matrix,
    multiply,
    subtract,
    zeros,
)
from ad_ir.frontends.numba.linalg.overriding import by_type, helper, original

_inv, _slogdet = original(linalg.inv_impl), original(linalg.slogdet_impl)


def inv(a: Matrix) -> Any:
    """dX = -X dA X."""
    x = _inv(frozen(a))
    model = zeros(a, len(x), len(x))
    subtract(model, multiply(x, AS_IS, multiply(matrix(a, a), AS_IS, x, AS_IS), AS_IS))
    return attached(x, model)


def solve(a: Matrix, b: Matrix) -> Any:
    """A dx = db - dA x, solved with the factors that gave x."""
    lu = frozen(a)
    solution, pivots = _solve_in_place(lu, frozen(b))
    residual = matrix(b, a)
    subtract(residual, multiply(matrix(a, a), AS_IS, solution, AS_IS))
    return attached(_shaped_like(solution, b), _apply_inverse(lu, pivots, residual, b))


@by_type
def _solve_in_place(lu: Any, b: Any) -> Callable[..., Any]:
    """numba's `solve`, with its checks, but it leaves the factors in `lu` and also returns their pivots."""
    linalg.solve_impl(lu, b)
    gesv, kind = wrapper("xgesv", lu)

    def implementation(lu: Matrix, b: Matrix) -> Any:
        linalg._check_finite_matrix(lu)
        linalg._check_finite_matrix(b)
        linalg._system_check_dimensionally_valid(lu, b)
        n, x = len(lu), matrix(b, lu)
        if lu.shape[1] != n:  # numba does not check, and LAPACK would run past the end
            raise np.linalg.LinAlgError("Last 2 dimensions of the array must be square.")
        pivots = np.empty(n, PIVOT)
        if n:
            linalg._inv_err_handler(gesv(kind, n, x.shape[1], lu.ctypes, n, pivots.ctypes, x.ctypes, n))
        return x, pivots

    return implementation


@by_type
def _shaped_like(x: Any, b: Any) -> Callable[..., Any]:
    return (lambda x, b: x.T[0]) if b.ndim == 1 else (lambda x, b: x)


@by_type
def _apply_inverse(lu: Any, pivots: Any, columns: Any, b: Any) -> Callable[..., Any]:
    """For one vector, substitution costs far less than the inverse."""
    if b.ndim == 1:
        return lambda lu, pivots, columns, b: _substitute(lu, pivots, columns)
    return lambda lu, pivots, columns, b: multiply(invert(lu, pivots), AS_IS, columns, AS_IS)


@helper
def _substitute(lu: Matrix, pivots: Any, x: Matrix) -> Matrix:
    n = len(lu)
    for j in range(n):
        other = pivots[j] - 1
        x[j, 0], x[other, 0] = x[other, 0], x[j, 0]
    for j in range(n):
        known = x[j, 0]
        for i in range(j + 1, n):
            x[i, 0] -= lu[i, j] * known
    for j in range(n - 1, -1, -1):
        x[j, 0] = known = x[j, 0] * (1 / lu[j, j])
        for i in range(j):
            x[i, 0] -= lu[i, j] * known
    return x


def slogdet(a: Matrix) -> Any:
    """d log det A = trace(inv(A) dA), whose imaginary part turns the sign."""
    lu = frozen(a)
    sign, logarithm = _slogdet(lu)
    change = _trace_of_product(invert(lu, factorise(lu)), a)
    return attach(sign, sign * imaginary(change)), attach(logarithm, change.real)


def det(a: Matrix) -> Any:
    """d det A = trace(adj(A) dA), where the adjugate is det(A) inv(A) unless A is singular."""
    lu = frozen(a)
    sign, logarithm = _slogdet(lu)
    value = sign * np.exp(logarithm)
    pivots = factorise(lu)
    if value == 0:
        return attach(value, _trace_of_product(_adjugate(lu, pivots), a))
    return attach(value, value * _trace_of_product(invert(lu, pivots), a))


@helper
def _trace_of_product(x: Matrix, a: Matrix) -> Any:
    total = x.dtype.type(0)
    for i in range(len(x)):
        for j in range(len(x)):
            total += x[j, i] * a[i, j]
    return total


@helper
def _adjugate(lu: Matrix, pivots: Any) -> Matrix:
    """For A = P L U it is det(P) adj(U) inv(P L), and adj(U) comes from back substitution with no division."""
    n, sign = len(lu), 1.0
    for j in range(n):
        sign = sign if pivots[j] == j + 1 else -sign
    upper = zeros(lu, n, n)
    for j in range(n):
        upper[j, j] = sign
        for i in range(j - 1, -1, -1):
            for k in range(i + 1, j + 1):
                upper[i, j] -= lu[i, k] * upper[k, j]
                upper[k, j] *= lu[i, i]
        for k in range(j + 1, n):
            for i in range(j + 1):
                upper[i, j] *= lu[k, k]
    for j in range(n):
        for i in range(j + 1):
            lu[i, j] = i == j
    return multiply(upper, AS_IS, invert(lu, pivots), AS_IS)


OVERRIDES: dict[Callable[..., Any], Callable[..., Any]] = {
    np.linalg.det: det,
    np.linalg.inv: inv,
    np.linalg.slogdet: slogdet,
    np.linalg.solve: solve,
}
