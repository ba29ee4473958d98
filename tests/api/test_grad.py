"""What `grad` and `value_and_grad` return for each kind of argument, and what they refuse."""

import math
from collections import namedtuple

import numpy as np
import pytest
from numba import njit
from numpy.testing import assert_allclose, assert_array_equal

import ad_ir as ad

Model = namedtuple("Model", "weights offset steps")


@njit
def sum_of_squares(a):
    total = 0.0
    for value in a.flat:
        total += value * value
    return total


squares_gradient = ad.grad(sum_of_squares)
MATRIX = np.arange(1.0, 25.0).reshape(4, 6)


def test_the_shape_of_the_result_follows_argnums_and_has_aux():
    def function(x, y):
        return x * y, (x > y, np.full(2, x))

    (value, aux), gradient = ad.value_and_grad(function, (1, 0), has_aux=True)(2.0, 3.0)
    assert (value, aux[0], aux[1].tolist(), gradient) == (6.0, False, [2.0, 2.0], (2.0, 3.0))
    gradient, aux = ad.grad(function, -1, has_aux=True)(2.0, 3.0)
    assert (gradient, aux[0]) == (2.0, False)


@pytest.mark.parametrize(
    "array",
    [
        pytest.param(MATRIX, id="C"),
        pytest.param(MATRIX.T, id="Fortran"),
        pytest.param(MATRIX[::-2, 1::2], id="gaps and a negative stride"),
        pytest.param(MATRIX[:0, ::2], id="empty"),
        pytest.param(np.broadcast_to(MATRIX[0], (3, 6)), id="zero stride"),
        pytest.param(np.lib.stride_tricks.sliding_window_view(MATRIX[0], 3), id="sliding windows"),
        pytest.param(np.array(1.5, np.float32), id="no axes"),
    ],
)
def test_a_gradient_is_a_fresh_array_like_its_argument(array):
    first, second = squares_gradient(array), squares_gradient(array)
    assert_array_equal(first, np.asarray(2 * array), strict=True)
    assert first.flags.writeable
    assert not np.shares_memory(first, second)


def test_tuples_keep_their_structure():
    def function(model, pair):
        return model.weights[1] * model.offset * model.steps + pair[0][0] * pair[1]

    model, pair = ad.grad(function, (0, 1))(Model(np.array([1.0, 2.0]), 3.0, 5), ((7.0, "label"), 11.0))
    assert type(model) is Model
    assert (model.weights.tolist(), model.offset, model.steps) == ([0.0, 15.0], 10.0, None)
    assert pair == ((11.0, None), 7.0)


def test_complex_gradients_pair_the_two_partials():
    scalar, array = ad.grad(lambda w, z: w.real * z[0].imag + 3 * w.imag, (0, 1))(2 + 5j, np.array([1 + 7j]))
    assert (scalar, array.tolist()) == (7 + 3j, [2j])


def test_a_record_array_has_a_gradient_of_its_dtype():
    bodies = np.zeros(4, np.dtype([("tag", "i4"), ("mass", "f4"), ("speed", "f8", 2)], align=True))
    bodies["tag"], bodies["mass"], bodies["speed"] = 2, 3.0, 5.0
    gradient = ad.grad(lambda b: b[1].tag * b[1].mass * b[0].speed[1])(bodies[::2])
    assert gradient.dtype == bodies.dtype
    assert (gradient["mass"].tolist(), gradient["speed"].tolist()) == ([0, 10], [[0, 6], [0, 0]])


def test_declared_signatures_convert_the_arguments():
    power = njit("f8(f8, f8)")(lambda base, exponent: base**exponent)
    assert_allclose(ad.value_and_grad(power)(2, -2), (0.25, -0.25))
    with pytest.raises(TypeError, match="takes as int64"):
        ad.grad(njit("f8(i8)")(lambda n: n * 0.5))(2.0)
    with pytest.raises(TypeError, match=r"pass \(float64, float64\)"):
        ad.grad(power)(np.ones(2), 1.0)


def test_effects_happen_once(capsys):
    def function(x, calls):
        print("called with", x[0])
        calls[0] += 1
        x[0] = math.exp(x[0])
        return x[0]

    x, calls = np.zeros(1), np.zeros(1, int)
    assert ad.grad(function)(x, calls) == [1.0]
    assert (x[0], calls[0], capsys.readouterr().out) == (1.0, 1, "called with 0.0\n")


def test_an_exception_propagates():
    def function(x):
        if x < 0:
            raise ValueError("negative", x)
        return 1 / x

    gradient = ad.grad(function)
    with pytest.raises(ValueError, match=r"negative.*-1\.0"):
        gradient(-1.0)
    with pytest.raises(ZeroDivisionError):
        gradient(0.0)
    assert gradient(2.0) == -0.25


def test_an_optional_result_must_be_a_float():
    gradient = ad.grad(lambda x: x * x if x > 0 else None)
    assert gradient(2.0) == 4.0
    with pytest.raises(TypeError, match="got None"):
        gradient(-2.0)


@pytest.mark.parametrize(
    ("call", "error", "advice"),
    [
        (lambda: ad.grad(lambda x: x * 0.5)(2), TypeError, "pass floats"),
        (lambda: squares_gradient(np.arange(3)), TypeError, "astype"),
        (lambda: ad.grad(lambda x: x)(np.ones(2)), TypeError, "reduces it to one float"),
        (lambda: ad.grad(lambda x: (x, 1))(1.0), TypeError, "has_aux=True"),
        (lambda: ad.grad(lambda x: x, has_aux=True)(1.0), TypeError, "must return a pair"),
        (lambda: ad.grad(sum_of_squares, 1), ValueError, "positions below 1"),
        (lambda: ad.grad(sum_of_squares, (0, -1)), ValueError, "each position once"),
        (lambda: ad.grad(sum_of_squares, "a"), TypeError, "position"),
        (lambda: ad.grad(3.0), TypeError, "expected a function"),
    ],
)
def test_mistakes_say_what_to_pass(call, error, advice):
    with pytest.raises(error, match=advice):
        call()
