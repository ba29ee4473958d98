"""`check_grads` passes right derivatives, and names the entry where the path that ran is not the mathematics."""

import functools
import math
import random
from collections import namedtuple

import numpy as np
import pytest
from numba import float64, njit, typed
from numba.experimental import jitclass
from numpy.testing import assert_array_equal

import ad_ir as ad
from ad_ir._check_grads.snapshot import Snapshot

Model = namedtuple("Model", "weights steps")


@njit
def double(x):
    """Its shortcut has the right value and no slope."""
    return 1.0 if x == 0.5 else 2 * x


@njit
def sum_of_doubles(x):
    total = 0.0
    for value in x.flat:
        total += double(value) + math.sin(value)
    return total


@pytest.mark.parametrize("shape", [(2, 3), (300, 40)])
def test_it_names_the_entry(shape):
    x = np.random.default_rng(0).normal(size=shape)
    ad.check_grads(sum_of_doubles, (x,))
    x[1, 2] = 0.5
    message = rf"of sum_of_doubles in x\[1, 2\] is {math.cos(0.5):.9g}, but finite differences give 2\.87758"
    with pytest.raises(AssertionError, match=message):
        ad.check_grads(sum_of_doubles, (x,))


def test_tolerances():
    x = np.full((1, 1), 0.5)
    ad.check_grads(sum_of_doubles, (x,), rtol=0.75)
    ad.check_grads(sum_of_doubles, (x,), atol=2.1)


def test_float32():
    x = np.linspace(-3, 3, 12, dtype=np.float32)
    ad.check_grads(sum_of_doubles, (x,))
    x[4] = 0.5
    with pytest.raises(AssertionError, match=r"x\[4\]"):
        ad.check_grads(sum_of_doubles, (x,))


def test_structured_and_complex_arguments_and_results():
    def function(count, model, scale=2.0):
        z = model.weights[1]
        return count, (z * z * scale, np.full(model.steps, double(z.imag)))

    ad.check_grads(function, (1, Model(np.array([1, 2 + 1j]), 3)))
    with pytest.raises(AssertionError, match=r"outputs of function in model\.weights\[1\]\.imag"):
        ad.check_grads(function, (1, Model(np.array([1, 2 + 0.5j]), 3)))


def test_a_function_that_writes_its_result_runs_on_copies():
    def function(x, out):
        out[0] = double(x[0])
        x[1] *= x[1]

    x, out = np.array([0.3, 2.0]), np.zeros(1)
    ad.check_grads(function, (x, out))
    assert (x.tolist(), out.tolist()) == ([0.3, 2.0], [0.0])
    with pytest.raises(AssertionError, match=r"x\[0\]"):
        ad.check_grads(function, (np.array([0.5, 2.0]), out))


def test_random_numbers_are_replayed_and_not_used_up():
    @njit
    def start():
        np.random.seed(1)
        random.seed(2)
        np.random.randn()  # leaves a spare deviate behind

    @njit
    def noisy(x, rng):
        return math.sin(x * np.random.randn()) + x * random.random() * rng.random()

    start()
    expected = noisy(1.0, np.random.default_rng(3))
    start()
    ad.check_grads(noisy, (0.7, rng := np.random.default_rng(3)))
    assert noisy(1.0, rng) == expected


def test_second_order():
    def square(x):
        return x - 0.25 if x == 0.5 else x * x  # the tangent at that point

    ad.check_grads(square, (0.3,), order=2)
    ad.check_grads(square, (0.5,))
    with pytest.raises(AssertionError, match="the gradient of square in x is 0, but"):
        ad.check_grads(square, (0.5,), order=2)


@pytest.mark.parametrize("tolerance", [1e-13, 1e-7])
def test_bisection_is_found(tolerance):
    with pytest.raises(AssertionError, match="in x is 0, but"):
        ad.check_grads(functools.partial(root_by_bisection, tolerance=tolerance), (2.0,))


@njit
def root_by_bisection(x, tolerance):
    low, high = 0.0, 4.0
    while high - low > tolerance:
        middle = (low + high) / 2
        low, high = (middle, high) if middle * middle < x else (low, middle)
    return low


@pytest.mark.parametrize(
    ("x", "centre", "width"),
    [
        pytest.param(1.5e-9, 2e-9, 1e-9, id="small units"),
        pytest.param(1e-14, 1, 1, id="near zero by chance"),
        pytest.param(1e9, 2e9, 1e9, id="large units"),
        pytest.param(1.001, 1, 2e-3, id="a narrow peak"),
        pytest.param(5.0001, 1, 1, id="near a kink"),
        pytest.param(-0.9999, 1, 1, id="near the end of the domain"),
    ],
)
def test_no_false_alarm(x, centre, width):
    def function(x):
        if x < -1:
            raise ValueError("outside the domain")
        return math.exp(-(((x - centre) / width) ** 2)) + max(x - 5, 0.0)

    ad.check_grads(function, (x,))


def test_an_entry_that_is_near_zero_by_chance_is_still_checked():
    with pytest.raises(AssertionError, match="in x is 0, but"):
        ad.check_grads(lambda x: 1.0 if x == 1e-17 else 1 + x, (1e-17,))


def test_a_gradient_that_is_not_finite_fails():
    with pytest.raises(AssertionError, match="in x is inf"):
        ad.check_grads(lambda x: np.sqrt(x), (0.0,))


def test_wrong_calls():
    with pytest.raises(TypeError, match="pass a tuple"):
        ad.check_grads(double, np.ones(1))
    with pytest.raises(TypeError, match=r"pass 2\.0 for 2"):
        ad.check_grads(double, (2,))
    with pytest.raises(ValueError, match="order is 0"):
        ad.check_grads(double, (2.0,), order=0)


def test_containers_are_copied_and_objects_are_given_back_their_fields():
    @jitclass([("state", float64[::1])])
    class Body:
        def __init__(self, state):
            self.state = state

    state, records, table = np.ones(2), np.ones(2, [("count", "i4"), ("mass", "f8")]), typed.Dict()
    table[7] = 1.0
    body = Body(state)
    snapshot = Snapshot([([1.0], table, records, body)])
    names = [leaf.entry_name("x", 0) for leaf in snapshot.leaves]
    assert names == ["x[0][0]", "x[1][7]", "x[2]['mass'][0]", "x[3].state[0]"]
    for leaf in snapshot.leaves:
        (copy,) = snapshot.copy(leaf, leaf.floats + 1)
        assert [other.within(copy)[0] for other in snapshot.leaves] == [1 + (o is leaf) for o in snapshot.leaves]
    snapshot.close()
    assert np.shares_memory(body.state, state)
    assert_array_equal([*state, *records["mass"], table[7]], 1)
