"""`svd`, `pinv`, `lstsq`, and the singular values behind `norm` and `cond`.

For the thin A = U S V^H, all are written in P = U^H dA V, whose diagonal's real part is the change of S.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.np import linalg

from ad_ir.frontends.numba.linalg.eigen import phase_change, take_multiple
from ad_ir.frontends.numba.linalg.higher_orders import later, settled
from ad_ir.frontends.numba.linalg.lapack import spoil
from ad_ir.frontends.numba.linalg.matrices import (
    ADJOINT,
    AS_IS,
    Matrix,
    attached,
    column_dots,
    conjugate_transpose,
    first_columns,
    frozen,
    imaginary,
    is_complex,
    matrix,
    multiply,
    reciprocal,
    reciprocal_of_gap,
    resolution,
    subtract,
    zeros,
)
from ad_ir.frontends.numba.linalg.overriding import helper, original
from ad_ir.frontends.numba.markers import stop

_svd, _pinv, _lstsq = original(linalg.svd_impl), original(linalg.pinv_impl), original(linalg.lstsq_impl)
_singular_values = original(linalg._compute_singular_values_impl)


def singular_values(a: Matrix) -> Any:
    fixed = frozen(a)
    s = _singular_values(fixed)
    u, _, vh = _svd(fixed, False)
    u, s, vh = later(as_svd, (a,), (u, s, vh))
    return attached(s, _change_of_values(matrix(a, a), u, vh))


@helper
def thin_factors(a: Matrix) -> Any:
    """U, S and V^H, as factors for a model."""
    return later(as_svd, (a,), _svd(frozen(a), False))


@helper
def _change_of_values(a: Matrix, u: Matrix, vh: Matrix) -> Any:
    return column_dots(u, multiply(a, AS_IS, vh, ADJOINT))


def svd(a: Matrix, full_matrices: Any = 1) -> Any:
    u, s, vh = _svd(frozen(a), bool(full_matrices))
    return as_svd(a, u, s, vh)


@helper
def as_svd(a: Matrix, u: Matrix, s: Any, vh: Matrix) -> Any:
    """A wide matrix is treated as its conjugate transpose."""
    u, s, vh = later(as_svd, (a,), (u, s, vh))
    wide = a.shape[0] < a.shape[1]
    v = conjugate_transpose(vh)
    tall, long, short = (conjugate_transpose(a), v, u) if wide else (matrix(a, a), u, v)
    moved = multiply(tall, AS_IS, short, AS_IS)
    thin = first_columns(long, len(s))
    d_long, d_short = _change_of_vectors(moved, thin, s, short)
    d_long = _with_complement(d_long, moved, long, s)
    du, dv = (d_short, d_long) if wide else (d_long, d_short)
    return attached(u, du), attached(s, column_dots(thin, moved)), attached(vh, conjugate_transpose(dv))


@helper
def _change_of_vectors(moved: Matrix, u: Matrix, s: Any, v: Matrix) -> tuple[Matrix, Matrix]:
    """dU and dV for a tall or square matrix, where `moved` is dA V.

    Within their spans both turn by the Hermitian part of P over s[j] - s[i], and in opposite ways by its skew part over
    s[j] + s[i]. U also leaves its span, by (dA V - U P) / S.
    """
    k, blur, tall = len(s), resolution(u) * s[0], len(u) > len(s)
    p = multiply(u, ADJOINT, moved, AS_IS)
    turn_u, turn_v, tied = zeros(u, k, k), zeros(u, k, k), False
    for j in range(k):
        for i in range(k):
            if i == j:
                together, apart = 0.0, imaginary(p[j, j]) * reciprocal(2 * s[j], blur)
            else:
                together = (p[i, j] + p[j, i].conjugate()) * (0.5 * reciprocal_of_gap(s[j] - s[i], blur, u))
                apart = (p[i, j] - p[j, i].conjugate()) * (0.5 * reciprocal(s[j] + s[i], blur))
                tied |= s[i] == s[j]
            turn_u[i, j], turn_v[i, j] = together + apart, together - apart
            if tall:
                turn_u[i, j] -= p[i, j] * reciprocal(s[j], blur)
    left, right = matrix(u, u), matrix(v, v)
    # As for eigenvectors, at an exact tie even vectors with no adjoint may matter. A zero ties with the complement.
    if tied or (tall and s[-1] == 0):
        spoil(left)
    if tied:
        spoil(right)
    du, dv = multiply(left, AS_IS, turn_u, AS_IS), multiply(right, AS_IS, turn_v, AS_IS)
    for j in range(k):
        if tall:
            weight = reciprocal(s[j], blur)
            for i in range(len(u)):
                du[i, j] += moved[i, j] * weight
        if is_complex(u):
            phase = phase_change(dv, v, 0, j)
            take_multiple(du, u, j, phase)
            take_multiple(dv, v, j, phase)
    return du, dv


@helper
def _with_complement(du: Matrix, moved: Matrix, u: Matrix, s: Any) -> Matrix:
    """Adds the columns that `full_matrices` adds. Only a single real one is determined by the matrix; more get NaN."""
    rows, k = len(u), len(s)
    whole = zeros(u, rows, u.shape[1])
    unique, undefined = u.shape[1] == k + 1 and not is_complex(u), u.dtype.type(0)
    for j in range(k):
        along = u.dtype.type(0)
        for i in range(rows):
            whole[i, j] = du[i, j]
            along += u[i, -1] * moved[i, j]
            if not unique and u.shape[1] > k:
                undefined += moved[i, j] * stop(np.nan)
        if unique:
            along *= reciprocal(s[j], resolution(u) * s[0])
            for i in range(rows):
                whole[i, k] -= u[i, j] * along
    for j in range(k + unique, u.shape[1]):
        for i in range(rows):
            whole[i, j] = undefined
    return whole


def pinv(a: Matrix, rcond: Any = 1e-15) -> Any:
    fixed = frozen(a)
    x = _pinv(fixed, stop(np.float64(rcond)))
    if a.size == 0:
        return settled(x)
    u, s, vh = _svd(fixed, False)
    rank = 0
    for value in s:
        rank += value > s[0] * rcond
    return _as_pinv(a, u, s, vh, rank, x)


@helper
def _as_pinv(a: Matrix, u: Matrix, s: Any, vh: Matrix, rank: int, x: Matrix) -> Any:
    x = later(_as_pinv, (a, u, s, vh, rank), x)
    u, s, vh = later(as_svd, (a,), (u, s, vh))
    return attached(x, _change_of_pseudoinverse(matrix(a, a), u, s, vh, rank))


def lstsq(a: Matrix, b: Matrix, rcond: Any = -1.0) -> Any:
    fixed = frozen(a)
    x, squares, rank, s = _lstsq(fixed, frozen(b), stop(np.float64(rcond)))
    u, _, vh = _svd(fixed, False)
    x, squares, s = _as_lstsq(a, b, u, vh, rank, x, squares, s)
    return x, squares, rank, s


@helper
def _as_lstsq(a: Matrix, b: Matrix, u: Matrix, vh: Matrix, rank: int, x: Matrix, squares: Any, s: Any) -> Any:
    """dx = d pinv(A) b + pinv(A) db. The squares of the residual r change by 2 r^H (db - dA x)."""
    x, squares, s = later(_as_lstsq, (a, b, u, vh, rank), (x, squares, s))
    u, s, vh = later(as_svd, (a,), (u, s, vh))
    varying, right, target, solution = matrix(a, a), matrix(b, a), matrix(frozen(b), a), matrix(x, a)
    along = multiply(u, ADJOINT, right, AS_IS)
    for j in range(along.shape[1]):
        for i in range(len(s)):
            along[i, j] *= -1 / s[i] if i < rank else 0.0
    dx = multiply(_change_of_pseudoinverse(varying, u, s, vh, rank), AS_IS, target, AS_IS)
    subtract(dx, multiply(vh, ADJOINT, along, AS_IS))

    subtract(target, multiply(frozen(a), AS_IS, solution, AS_IS))
    subtract(right, multiply(varying, AS_IS, solution, AS_IS))
    d_squares = column_dots(target, right)
    for j in range(len(d_squares)):
        d_squares[j] *= 2
    return attached(x, dx), attached(squares, d_squares), attached(s, _change_of_values(varying, u, vh))


@helper
def _change_of_pseudoinverse(a: Matrix, u: Matrix, s: Any, vh: Matrix, rank: int) -> Matrix:
    """Of V G U^H, where g = 1 / s for the first `rank` values and 0 for the rest, however large those are.

    Within the spans, the Hermitian and skew parts of P^H are weighed by (g[i] -+ g[j]) / (s[i] -+ s[j]). What leaves
    the span of U, or of V, is weighed by g * g.
    """
    k, g = len(s), np.zeros(len(s))
    for i in range(rank):
        g[i] = 1 / s[i]
    rows, columns = multiply(u, ADJOINT, a, AS_IS), multiply(a, AS_IS, vh, ADJOINT)
    p = multiply(u, ADJOINT, columns, AS_IS)
    core = zeros(a, k, k)
    for j in range(k):
        for i in range(k):
            kept, other = min(i, j), max(i, j)
            if other < rank:
                core[i, j] = -p[i, j] * g[i] * g[j]
            elif kept < rank:
                gap = reciprocal(s[kept] - s[other], resolution(a) * s[kept])
                mirrored = p[j, i].conjugate()
                core[i, j] = ((mirrored + p[i, j]) * gap + (mirrored - p[i, j]) * (1 / (s[i] + s[j]))) * (g[kept] / 2)
    if a.shape[0] > k:
        subtract(columns, multiply(u, AS_IS, p, AS_IS))
        inner = multiply(core, AS_IS, u, ADJOINT)
        for j in range(a.shape[0]):
            for i in range(k):
                inner[i, j] += columns[j, i].conjugate() * g[i] * g[i]
        return multiply(vh, ADJOINT, inner, AS_IS)
    inner = multiply(vh, ADJOINT, core, AS_IS)
    if a.shape[1] > k:
        subtract(rows, multiply(p, AS_IS, vh, AS_IS))
        for j in range(k):
            for i in range(a.shape[1]):
                inner[i, j] += rows[j, i].conjugate() * g[j] * g[j]
    return multiply(inner, AS_IS, u, ADJOINT)


OVERRIDES: dict[Callable[..., Any], Callable[..., Any]] = {
    linalg._compute_singular_values: singular_values,
    np.linalg.lstsq: lstsq,
    np.linalg.pinv: pinv,
    np.linalg.svd: svd,
}
