"""The generator and the oracle, without the compiler."""

import math
import re

import numpy as np
import pytest

from . import dual
from .generator import LENGTH, generate
from .trial import DIRECTION, VARIABLES, as_plain_python, usable_program

SEEDS = range(200)
STEP = 2.0**-16

FEATURES = {
    "for": r"for \w+ in",
    "while": r"while ",
    "nested loop": r"\n {8,}(for|while) ",
    "break": r"break",
    "continue": r"continue",
    "early return": r"\n {8,}return",
    "overwrite": r"\n +[xy]\[.*\] = ",
    "constant workspace": r"\n +c\[.*\] = ",
    "view": r"p\d+ = \w+\[\d?:",
    "pointer chosen at run time": r"p\d+ = \w+ if ",
    "swapped buffers": r"(\w+), (\w+) = \2, \1",
    "one array twice": r"(axpy|smooth|exchange|ripple)\((\w+), \2,",
    "allocation in a loop": r"\n {8,}\w+ = (np\.|scaled)",
    "recursion": r"= g\(.*n - 1\)",
}


def outputs(function, variables, point):
    arrays = variables[:LENGTH].copy(), variables[LENGTH:-1].copy(), np.array(point.c)
    return np.hstack([function(*arrays, variables[-1], point.n), *arrays])


def finite_differences(function, variables, point):
    """Of fourth order, one column for each variable."""

    def central(step):
        return outputs(function, variables + step, point) - outputs(function, variables - step, point)

    return np.transpose([(8 * central(step) - central(2 * step)) / (12 * STEP) for step in STEP * np.eye(VARIABLES)])


def test_the_oracle_agrees_with_plain_python_and_finite_differences():
    for seed in SEEDS:
        program, expected = usable_program(seed)
        function = as_plain_python(program)
        for point, (values, jacobian, _) in zip(program.points, expected, strict=True):
            variables, context = np.array([*point.x, *point.y, point.a]), f"seed {seed} at {point}\n{program.source}"
            np.testing.assert_allclose(outputs(function, variables, point), values, 1e-11, 1e-11, err_msg=context)
            if not point.has_ties:  # or a step would change the path
                differences = finite_differences(function, variables, point)
                np.testing.assert_allclose(differences, jacobian, 1e-7, 1e-7, err_msg=context)


@pytest.mark.slow
def test_the_oracles_hessian_agrees_with_second_differences():
    step = 4 * STEP
    for seed in SEEDS:
        program, expected = usable_program(seed)
        function = as_plain_python(program)
        for point, (_, _, hessian) in zip(program.points, expected, strict=True):
            variables = np.array([*point.x, *point.y, point.a])
            if not point.has_ties:
                results = [outputs(function, variables + k * step * DIRECTION, point)[0] for k in range(-2, 3)]
                curvature = np.dot([-1, 16, -30, 16, -1], results) / (12 * step**2)
                found, scale = DIRECTION @ hessian @ DIRECTION, 1 + abs(results[2]) + np.abs(hessian).max()
                assert abs(found - curvature) < 1e-5 * scale, f"seed {seed} at {point}\n{program.source}"


def test_at_an_equality_the_oracle_differentiates_the_path_that_ran():
    w, x = map(dual.Dual, [1.0, 3.0], np.eye(2))
    assert (w * x if w == 1.0 else x).gradient.tolist() == [3, 1]


def test_the_oracle_gives_up_where_rounding_could_decide():
    x, y = map(dual.Dual, [0.5, 0.5], np.eye(2))
    assert x == y
    with pytest.raises(dual.IllConditioned):
        dual.GLOBALS["max"](x, y)
    with pytest.raises(dual.IllConditioned):
        bool(dual.GLOBALS["math"].sin(x) < math.sin(0.5))


def test_a_seed_fixes_its_program():
    assert generate(7) == generate(7) != generate(8)


def test_programs_have_every_hard_feature():
    sources = [usable_program(seed)[0].source for seed in SEEDS]
    counts = {name: sum(bool(re.search(pattern, text)) for text in sources) for name, pattern in FEATURES.items()}
    assert min(counts.values()) >= 3, counts


def test_many_programs_run_at_a_point_where_an_active_equality_holds(monkeypatch):
    plain, hits = dual.Dual.__eq__, set()

    def watched(self, other):
        holds = plain(self, other)
        if holds and np.any(self.gradient):
            hits.add(seed)
        return holds

    monkeypatch.setattr(dual.Dual, "__eq__", watched)
    for seed in SEEDS:
        usable_program(seed)
    assert len(hits) >= len(SEEDS) // 10
