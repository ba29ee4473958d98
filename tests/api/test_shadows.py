"""`adjoint` and `tangent`: the caller's buffers, in any layout."""

import numpy as np
import pytest
from numba import njit
from numpy.testing import assert_array_equal

import ad_ir as ad


@njit
def square_into(x, n, y):
    for i in range(n):
        y[i] = x[i] * x[i]


@njit
def dot(x, y):
    total = 0.0
    for i in range(x.size):
        total += x[i] * y[i]
    return total


adjoint, tangent, dot_adjoint = ad.adjoint(square_into), ad.tangent(square_into), ad.adjoint(dot)


def dense(values):
    return np.array(values, float)


def spaced(values):
    view = np.full(3 * len(values), np.nan)[::-3]
    view[:] = values
    return view


LAYOUTS = pytest.mark.parametrize(
    ("primal", "shadow"), [(dense, dense), (spaced, spaced), (spaced, dense), (dense, spaced)]
)


@LAYOUTS
def test_adjoint_adds_to_inputs_and_zeroes_outputs(primal, shadow):
    x, dx, y, dy = primal([1, 2, 3]), shadow([10, 10, 10]), primal([0, 0, 0]), shadow([1, 2, 3])
    assert adjoint(ad.Dup(x, dx), 2, ad.Dup(y, dy)) is None
    assert_array_equal([y, dx, dy], [[1, 4, 0], [12, 18, 10], [0, 0, 3]])


@LAYOUTS
def test_tangent_overwrites_the_shadows_of_outputs(primal, shadow):
    x, dx, y, dy = primal([1, 2, 3]), shadow([1, 2, 3]), primal([0, 0, 0]), shadow([9, 9, 9])
    assert tangent(ad.Dup(x, dx), 2, ad.Dup(y, dy)) is None
    assert_array_equal([y, dx, dy], [[1, 4, 0], [1, 2, 3], [2, 8, 9]])


def test_a_scalar_result_is_seeded_and_shadows_may_coincide():
    both = dense([100, 100])
    assert dot_adjoint(ad.Dup(spaced([1, 2]), both), ad.Dup(dense([3, 5]), both)) == 13.0
    assert both.tolist() == [104, 107]


def test_a_repeated_item_has_separate_entries_in_its_shadow():
    dx = np.zeros(2)
    dot_adjoint(ad.Dup(np.broadcast_to(1.0, 2), dx), dense([3, 5]))
    assert dx.tolist() == [3, 5]


def test_tangent_takes_scalars_and_tuples():
    function = ad.tangent(lambda a, p: a * p[0][0] * p[1] * p[2])
    assert function(ad.Dup(2.0, 1), ad.Dup((dense([3]), 5.0, 1), (dense([10]), None, None))) == (30.0, 115.0)


def test_jitted_code_can_wrap_arguments():
    dx = np.zeros(2)
    assert njit(lambda x, dx: dot_adjoint(ad.Dup(x, dx), x))(dense([3, 4]), dx) == 25.0
    assert dx.tolist() == [3, 4]


@pytest.mark.parametrize(
    ("argument", "error", "advice"),
    [
        (ad.Dup(np.ones(2), np.ones(3)), ValueError, "the shape of x"),
        (ad.Dup(np.ones(2), np.ones(2, np.float32)), TypeError, "rank and dtype of x"),
        (ad.Dup(np.ones(2), np.ones((2, 1))), TypeError, "rank and dtype of x"),
        (ad.Dup(np.ones(2), np.broadcast_to(0.0, 2)), TypeError, "writable"),
        (ad.Dup(np.arange(2), np.arange(2)), TypeError, "do not wrap it"),
    ],
)
def test_a_wrong_shadow_says_what_to_pass(argument, error, advice):
    with pytest.raises(error, match=advice):
        dot_adjoint(argument, np.ones(2))


def test_a_scalar_has_no_adjoint_buffer():
    with pytest.raises(TypeError, match="array of one element"):
        ad.adjoint(lambda a: a * a)(ad.Dup(1.0, 0.0))
