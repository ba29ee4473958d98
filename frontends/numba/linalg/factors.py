"""`cholesky` and `qr`: the factorisations with one triangular factor."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.np import linalg

from ad_ir.frontends.numba.linalg.higher_orders import later
from ad_ir.frontends.numba.linalg.lapack import invert_upper, spoil
from ad_ir.frontends.numba.linalg.matrices import (
    ADJOINT,
    AS_IS,
    Matrix,
    attached,
    conjugate_transpose,
    first_columns,
    frozen,
    hermitian,
    imaginary,
    matrix,
    multiply,
    resolution,
    subtract,
    zeros,
)
from ad_ir.frontends.numba.linalg.overriding import helper, original
from ad_ir.frontends.numba.linalg.systems import as_inverse

_cholesky, _qr = original(linalg.cho_impl), original(linalg.qr_impl)


def cholesky(a: Matrix) -> Any:
    return _as_cholesky(a, _cholesky(frozen(a)))


@helper
def _as_cholesky(a: Matrix, lower: Matrix) -> Any:
    """dL = L T, where T is lower triangular and T + T^H = inv(L) dA inv(L)^H."""
    lower = later(_as_cholesky, (a,), lower)
    inverse = later(_as_inverse_of_adjoint, (lower,), invert_upper(conjugate_transpose(lower)))
    t = multiply(inverse, ADJOINT, multiply(hermitian(a), AS_IS, inverse, AS_IS), AS_IS)
    for j in range(len(t)):
        t[j, j] *= 0.5
        for i in range(j):
            t[i, j] = 0
    return attached(lower, multiply(matrix(lower, a), AS_IS, t, AS_IS))


@helper
def _as_inverse_of_adjoint(lower: Matrix, inverse: Matrix) -> Any:
    return as_inverse(conjugate_transpose(lower), inverse)


def qr(a: Matrix) -> Any:
    q, r = _qr(frozen(a))
    return _as_qr(a, q, r)


@helper
def _as_qr(a: Matrix, q: Matrix, r: Matrix) -> Any:
    """With B = dA inv(R) and C = Q^H B: dQ = B - Q T and dR = Q^H dA - (C - T) R.

    T is the upper triangle, with a real diagonal, that leaves C - T skew. B takes as many columns of A as Q has.
    """
    q, r = later(_as_qr, (a,), (q, r))
    basis, varying = matrix(q, a), matrix(a, a)
    inverse = later(as_inverse, (first_columns(r, len(r)),), _inverse_of_leading_square(r, a))
    b = multiply(first_columns(varying, len(r)), AS_IS, inverse, AS_IS)
    c = multiply(basis, ADJOINT, b, AS_IS)
    t, skew = zeros(a, len(r), len(r)), zeros(a, len(r), len(r))
    for j in range(len(r)):
        t[j, j], skew[j, j] = c[j, j].real, imaginary(c[j, j])
        for i in range(j):
            t[i, j] = c[i, j] + c[j, i].conjugate()
            skew[j, i], skew[i, j] = c[j, i], -c[j, i].conjugate()
    subtract(b, multiply(basis, AS_IS, t, AS_IS))
    dr = multiply(basis, ADJOINT, varying, AS_IS)
    subtract(dr, multiply(skew, AS_IS, r, AS_IS))
    for j in range(len(r)):
        for i in range(j + 1, len(r)):
            dr[i, j] = 0
    return attached(q, b), attached(r, dr)


@helper
def _inverse_of_leading_square(r: Matrix, a: Matrix) -> Matrix:
    """NaN if a column depends on those before it, which leaves Q's column to rounding."""
    square, dependent = matrix(first_columns(r, len(r)), r), False
    for j in range(len(r)):
        for i in range(j):
            dependent |= abs(r[j, j]) <= resolution(a) * abs(r[i, j])
    inverse: Matrix = invert_upper(square)
    if dependent:
        spoil(inverse)
    return inverse


OVERRIDES: dict[Callable[..., Any], Callable[..., Any]] = {np.linalg.cholesky: cholesky, np.linalg.qr: qr}
