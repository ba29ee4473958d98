"""`eigh`, `eig` and their eigenvalues alone.

With M = inv(V) dA V, the eigenvalues change by the diagonal of M, and the vectors by V W, where W[i, j] is
M[i, j] / (w[j] - w[i]) off the diagonal. On it, W keeps each vector's length and phase as LAPACK fixes them.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.np import linalg

from ad_ir.frontends.numba.linalg.higher_orders import later
from ad_ir.frontends.numba.linalg.lapack import factorise, invert, spoil
from ad_ir.frontends.numba.linalg.matrices import (
    ADJOINT,
    AS_IS,
    Matrix,
    attached,
    column_dots,
    epsilon,
    frozen,
    hermitian,
    imaginary,
    is_complex,
    matrix,
    multiply,
    reciprocal_of_gap,
    resolution,
    zeros,
)
from ad_ir.frontends.numba.linalg.overriding import helper, original
from ad_ir.frontends.numba.linalg.systems import as_inverse
from ad_ir.frontends.numba.markers import stop

_eigh, _eigvalsh = original(linalg.eigh_impl), original(linalg.eigvalsh_impl)
_eig, _eigvals = original(linalg.eig_impl), original(linalg.eigvals_impl)


def eigh(a: Matrix) -> Any:
    w, v = _eigh(frozen(a))
    return _as_eigh(a, w, v)


@helper
def _as_eigh(a: Matrix, w: Any, v: Matrix) -> Any:
    w, v = later(_as_eigh, (a,), (w, v))
    moved = multiply(hermitian(a), AS_IS, v, AS_IS)
    blur = np.empty(len(w))
    for j in range(len(w)):
        blur[j] = resolution(a) * max(-w[0], w[-1])
    dv = _change_of_vectors(w, v, multiply(v, ADJOINT, moved, AS_IS), blur)
    if is_complex(a):
        for j in range(len(w)):
            take_multiple(dv, v, j, phase_change(dv, v, 0, j))
    return attached(w, column_dots(v, moved)), attached(v, dv)


def eigvalsh(a: Matrix) -> Any:
    fixed = frozen(a)
    w, v = later(_as_eigh, (a,), (_eigvalsh(fixed), _eigh(fixed)[1]))
    return attached(w, column_dots(v, multiply(hermitian(a), AS_IS, v, AS_IS)))


def eig(a: Matrix) -> Any:
    w, v = _eig(frozen(a))
    return _as_eig(a, w, v)


@helper
def _as_eig(a: Matrix, w: Any, v: Matrix) -> Any:
    w, v = later(_as_eig, (a,), (w, v))
    m, blur = _in_eigenbasis(a, v)
    dv = _change_of_vectors(w, v, m, blur)
    stretch = column_dots(v, dv)
    for j in range(len(w)):
        largest_real = 0
        for i in range(len(w)):
            if v[i, j].imag == 0 and (v[largest_real, j].imag != 0 or abs(v[i, j]) > abs(v[largest_real, j])):
                largest_real = i
        take_multiple(dv, v, j, stretch[j] + phase_change(dv, v, largest_real, j))
    return attached(w, _change_of_values(w, w, m, blur)), attached(v, dv)


def eigvals(a: Matrix) -> Any:
    fixed = frozen(a)
    values = _eigvals(fixed)
    w, v = _eig(fixed)
    return _as_eigvals(a, w, v, values)


@helper
def _as_eigvals(a: Matrix, w: Any, v: Matrix, values: Any) -> Any:
    values = later(_as_eigvals, (a, w, v), values)
    w, v = later(_as_eig, (a,), (w, v))
    m, blur = _in_eigenbasis(a, v)
    return attached(values, _change_of_values(values, w, m, blur))


@helper
def phase_change(dv: Matrix, v: Matrix, row: int, column: int) -> Any:
    """The multiple of a column to take from its change, so that its entry in `row` stays real.

    If that entry all but vanishes, the phase jumps rather than turns, and a jump has no derivative to add.
    """
    anchor = v[row, column].real
    return imaginary(dv[row, column]) * (1 / anchor if anchor * anchor > epsilon(v) else 0.0)


@helper
def take_multiple(dv: Matrix, v: Matrix, column: int, multiple: Any) -> None:
    for i in range(len(v)):
        dv[i, column] -= v[i, column] * multiple


@helper
def _change_of_vectors(w: Any, v: Matrix, m: Matrix, blur: Any) -> Matrix:
    """`blur` is how far rounding may have moved each eigenvalue. Vectors that it might exchange get NaN."""
    turn, basis, tied = zeros(v, len(w), len(w)), matrix(v, v), False
    for j in range(len(w)):
        for i in range(len(w)):
            if i != j:
                turn[i, j] = m[i, j] * reciprocal_of_gap(w[j] - w[i], max(blur[i], blur[j]), v)
                tied |= w[i] == w[j]
    # At an exact tie even vectors with no adjoint may matter: in V log(w) V^H at the identity they carry it all.
    if tied:
        spoil(basis)
    return multiply(basis, AS_IS, turn, AS_IS)


@helper
def _in_eigenbasis(a: Matrix, v: Matrix) -> tuple[Matrix, Any]:
    """M, which is NaN if the matrix is defective, and how far rounding may have moved each eigenvalue."""
    inverse = matrix(v, v)
    invert(inverse, factorise(inverse))
    size, conditions, defective = 0.0, np.zeros(len(v)), False
    for j in range(len(v)):
        for i in range(len(v)):
            size = max(size, abs(a[i, j]))
            conditions[i] = max(conditions[i], abs(inverse[i, j]))
    for i in range(len(v)):
        defective |= not conditions[i] * resolution(a) < 1
        conditions[i] = max(conditions[i], 1.0) * resolution(a) * size
    if defective:
        spoil(inverse)
    inverse = later(as_inverse, (v,), inverse)
    return multiply(inverse, AS_IS, multiply(matrix(a, v), AS_IS, v, AS_IS), AS_IS), conditions


@helper
def _change_of_values(values: Any, w: Any, m: Matrix, blur: Any) -> Matrix:
    """Of `values`, which are `w` but for order and rounding. One that is repeated gets NaN."""
    dw = zeros(m, len(w), 1)
    for k in range(len(w)):
        j, weight = 0, 1.0
        for i in range(len(w)):
            j = i if abs(w[i] - values[k]) < abs(w[j] - values[k]) else j
        for i in range(len(w)):
            if i != j and abs(w[i] - w[j]) <= max(blur[i], blur[j]):
                weight = stop(np.nan)
        dw[k, 0] = m[j, j] * weight
    return dw


OVERRIDES: dict[Callable[..., Any], Callable[..., Any]] = {
    np.linalg.eig: eig,
    np.linalg.eigh: eigh,
    np.linalg.eigvals: eigvals,
    np.linalg.eigvalsh: eigvalsh,
}
