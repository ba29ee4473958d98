"""The tangent of a solution, by the implicit function theorem."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit
from numba.core import types

from ad_ir._calculus.jacobians import Jacobian
from ad_ir._calculus.products import TangentProduct
from ad_ir._calculus.source import OPTIONS, Source, generated, is_array, number_in
from ad_ir._derivative import Derivative

_SINGULAR = "the residual's Jacobian is singular at the solution, which therefore has no derivative"


@njit(**OPTIONS)
def _solve(matrix: Any, vector: Any) -> Any:
    """By elimination with partial pivoting. Unlike LAPACK's, it needs no SciPy."""
    size, solution = len(vector), np.empty_like(vector)
    if matrix.shape != (size, size):
        raise ValueError("the residual must have the length of the solution")
    for i in range(size):
        solution[i] = vector[i]
    for k in range(size):
        pivot = k
        for i in range(k + 1, size):
            pivot = i if abs(matrix[i, k]) > abs(matrix[pivot, k]) else pivot
        if matrix[pivot, k] == 0:
            raise ZeroDivisionError(_SINGULAR)
        for j in range(k, size):
            matrix[k, j], matrix[pivot, j] = matrix[pivot, j], matrix[k, j]
        solution[k], solution[pivot] = solution[pivot], solution[k]
        for i in range(k + 1, size):
            factor = matrix[i, k] / matrix[k, k]
            for j in range(k + 1, size):
                matrix[i, j] -= factor * matrix[k, j]
            solution[i] -= factor * solution[k]
    for k in range(size - 1, -1, -1):
        for j in range(k + 1, size):
            solution[k] -= matrix[k, j] * solution[j]
        solution[k] /= matrix[k, k]
    return solution


@generated
def _step_back(solution: types.Type, slope: types.Type, change: types.Type) -> Any:
    source = Source(solve=_solve)
    is_real = isinstance(number_in(solution), types.Float) and isinstance(number_in(change), types.Float)
    ranks = {getattr(kind, "ndim", None) for kind in (solution, change)}
    if not is_real or ranks not in ({None}, {1}):
        raise TypeError(
            f"the solution is {solution} and its residual {change}: both must be floats, or vectors of floats"
        )
    if is_array(solution):
        return source.jitted("step_back", ["x", "slope", "change"], "return solve(slope, -change)")
    check = f"if slope == 0: raise ZeroDivisionError({_SINGULAR!r})"
    return source.jitted("step_back", ["x", "slope", "change"], check, "return -change / slope")


def implicit_rule(solution: Any, residual: Callable[..., Any]) -> Any:
    """A rule for `register_jvp`."""
    slope, change = Derivative(residual, Jacobian(0, "forward")), Derivative(residual, TangentProduct())
    return Source(solution=solution, slope=slope, change=change, step_back=_step_back).jitted(
        "implicit_rule",
        ["primals", "tangents"],
        "x = solution(*primals)",
        "return x, step_back(x, slope(x, *primals), change((x,) + primals, (None,) + tangents)[1])",
    )
