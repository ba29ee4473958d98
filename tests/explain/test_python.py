"""`explain`, the warning and the check of adjoints, on numba functions."""

import inspect
import math
import pickle
import warnings

import numpy as np
import pytest
from numba import njit
from numpy.testing import assert_allclose

import ad_ir as ad


def line_of(fragment, function):
    lines, first = inspect.getsourcelines(function)
    return next(number for number, line in enumerate(lines, first) if fragment in line)


@njit
def layer(w, h):
    return np.tanh(w @ h)


def network(w, x, steps):
    h = x.copy()
    for _ in range(steps):
        h = layer(w, h)
    return h.sum()


def test_callees_and_temporaries_are_explained_and_nothing_runs():
    g = ad.grad(network)
    text = g.explain(np.eye(2), np.ones(3), steps=10**15)  # neither the shapes nor the tape would fit
    assert f"{line_of('tanh', layer.py_func)} *     return np.tanh(w @ h)" in text
    assert "= steps trips" in text and "<shadow memory>: 8*x.shape[0] bytes" in text
    assert "no source line" not in text
    assert repr(text) == text and pickle.loads(pickle.dumps(text))._repr_html_() == text._repr_html_()


def thresholded(pair, x):
    scale, threshold = pair
    total = 0.0
    for item in x:
        if item > threshold:
            total += item / scale
    return total


def test_the_warning_names_the_item_of_a_tuple_and_comes_once():
    g = ad.grad(thresholded, (0, 1))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for _ in range(2):
            assert g((2.0, 0.5), np.arange(3.0))[0] == (-0.75, 0.0)
    ((category, name, file, line),) = ((w.category, str(w.message).split()[0], w.filename, w.lineno) for w in caught)
    assert (category, name) == (ad.HiddenDependenceWarning, "pair[1]")
    assert (file, line) == (__file__, line_of("if item", thresholded))


def steps(x):
    return np.where(x > 0.0, 1.0, 0.0)


def test_an_array_result_draws_it_too():
    with pytest.warns(ad.HiddenDependenceWarning, match="^x reaches") as caught:
        assert not ad.jacobian(steps)(np.ones(2)).any()
    assert {warning.lineno for warning in caught} == {line_of("where", steps)}


def ordinary(x, limit, width, key):
    if limit < 0.0:
        raise ValueError("negative limit")
    return abs(x[int(min(max(key, 0.0), 1.0))]) + 7.0 // width


def test_checks_indices_and_rounding_draw_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        dx, *others = ad.grad(ordinary, (0, 1, 2, 3))(np.array([2.0, -3.0]), 1.0, 2.0, 1.5)
    assert (list(dx), others) == ([0.0, -1.0], [0.0, 0.0, 0.0])


def product(w, x):
    y = w @ x
    return y[0] + y[1]


def test_a_nan_from_a_matrix_product_is_placed(monkeypatch):
    monkeypatch.setenv("AD_IR_CHECK_FINITE", "1")
    g = ad.grad(product)
    assert_allclose(g(np.eye(2), np.array([2.0, 3.0])), [[2.0, 3.0], [2.0, 3.0]])
    with pytest.raises(FloatingPointError, match=f"test_python.py:{line_of('@', product)}: .* NaN or infinite"):
        g(np.eye(2), np.array([2.0, math.nan]))


def root(x):
    return math.sqrt(x)


def test_a_checked_derivative_can_be_differentiated(monkeypatch):
    monkeypatch.setenv("AD_IR_CHECK_FINITE", "1")
    second = ad.grad(ad.grad(root))
    assert second(4.0) == pytest.approx(-1 / 32)
    with pytest.raises(FloatingPointError, match=f"test_python.py:{line_of('sqrt', root)}: "):
        second(0.0)
