"""The one check that every rule meets."""

import re
from itertools import product

import numpy as np
import pytest

from ad_ir.frontends import libm
from ad_ir.frontends.numba import math_models
from ad_ir.ir.llvm import read
from ad_ir.passes.rules import RULES, SUPPORT, intrinsic_rule

from .errors import MODES, first_order, second_order
from .harness import CASES, Evaluation, rows
from .oracle import derivative, points
from .widths import WIDTHS

ORACLE_SLACK = 1e-6  # in ulps: the differences are not exact even where the rule is


def test_every_rule_has_samples_and_an_oracle():
    assert {case.rule for case in CASES} == set(RULES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "width"),
    list(dict.fromkeys((case.rule, width) for case in CASES for width in case.widths)),
    ids=lambda value: getattr(value, "suffix", value),
)
def test_rule(rule, width):
    for case in (case for case in CASES if case.rule == rule):
        check_values(case, width)
        error, *where = first_order(case, width, count=8)
        assert error <= case.ulps + ORACLE_SLACK, (case.name, where)
        if case.order > 1:
            error, *where = second_order(case, width, count=3)
            assert error <= case.second_ulps, (case.name, where)
        check_edges(case, width)


def check_values(case, width):
    """That each spelling is the oracle's function, so that no name has another's rule."""
    for point in points(case, case.ordinary, width, count=2):
        exact = case.value(*point) if case.value else float(derivative(case, point))
        np.testing.assert_allclose(Evaluation(case, width, point).value(), exact, rtol=1e-5, atol=1e-6)


def check_edges(case, width):
    for (point, partials), mode in product(case.edges.items(), MODES):
        evaluation = Evaluation(case, width, point)
        for gradient in evaluation.gradient(mode):
            np.testing.assert_array_equal(gradient, partials, f"{case.name} at {point}, {mode.value}")
        assert not evaluation.gradient(mode, seed=0).any(), f"{case.name} at {point}: zero times a partial is zero"
    for (point, entries), inner, outer in product(case.second_edges.items(), MODES, MODES):
        for hessian in Evaluation(case, width, point).hessian(inner, outer):
            np.testing.assert_array_equal(hessian, entries, f"{case.name} at {point}, {outer} over {inner}")


def test_every_libm_name_is_checked_under_its_rule():
    checked = {
        (name, case.rule)
        for width in WIDTHS
        for case, spelling in rows(width)
        for name in re.findall(r"@(\w+)\(", spelling)
    }
    assert {(name, model.rule) for name, model in libm.MODELS.items() if model.rule} == checked


def test_numba_helpers_name_rules_that_exist():
    without_rule = {name for name, model in math_models.MODELS.items() if not model.inert and model.rule not in RULES}
    assert without_rule == {"numba_cpow", "numba_cpowf"}  # the front end attaches their derivatives


def test_support_functions_come_in_each_width_that_has_a_rule():
    defined = {function.name for function in read(SUPPORT).functions() if not function.is_declaration}
    assert {f"ad.gaussian.{width.suffix}" for width in WIDTHS} <= defined
    assert intrinsic_rule("llvm.tanh.f128") is None
    assert intrinsic_rule("llvm.fabs.f128") == "fabs"


@pytest.mark.parametrize("name", ["llvm.vector.reduce.fadd.v4f64", "llvm.frexp.f64.i32", "llvm.lround.i64.f64", "sin"])
def test_other_names_have_no_intrinsic_rule(name):
    assert intrinsic_rule(name) is None
