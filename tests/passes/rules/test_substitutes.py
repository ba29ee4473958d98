"""The functions with two results give what the C library's give, and have the right derivatives."""

import math
from functools import cache

import numpy as np
import pytest

from ad_ir.passes import Mode

from .harness import Native, differentiate, with_declarations
from .widths import WIDTHS

_INTEGER = "\n%i = load i32, ptr %slot\n%second = sitofp i32 %i to $T"
_REAL = "\n%second = load $T, ptr %slot"

# Each has its IR, and the partials in x of its two results at x = -7.25, y = 2.
FUNCTIONS = {
    "frexp": ("%first = call $T @frexp$L($T %x, ptr %slot)" + _INTEGER, (0.125, 0)),
    "modf": ("%first = call $T @modf$L($T %x, ptr %slot)" + _REAL, (1, 0)),
    "remquo": ("%first = call $T @remquo$L($T %x, $T %y, ptr %slot)" + _INTEGER, (1, 0)),
    "lgamma_r": ("%first = call $T @lgamma${L}_r($T %x, ptr %slot)" + _INTEGER, (5.1899772149562878, 0)),
    "sincos": (
        "%other = alloca $T\ncall void @sincos$L($T %x, ptr %other, ptr %slot)\n%first = load $T, ptr %other" + _REAL,
        (math.cos(-7.25), -math.sin(-7.25)),
    ),
}
POINTS = [0.0, -0.0, 0.3, 1.0, -1.0, -0.5, -1.5, -2.0, 3.0, 5.0, 15.0, -7.25, 100.7, 1e-40, 1e30, math.inf, -math.inf]


@cache
def compiled(name, width):
    """The function as it calls the C library, and its forward derivative."""
    ir = with_declarations(
        width.spell(f"""define void @f(ptr %in, ptr %out) {{
            %slot = alloca $T
            %x = load $T, ptr %in
            %y.at = getelementptr $T, ptr %in, i64 1
            %y = load $T, ptr %y.at
            {FUNCTIONS[name][0]}
            store $T %first, ptr %out
            %second.at = getelementptr $T, ptr %out, i64 1
            store $T %second, ptr %second.at
            ret void
        }}""")
    )
    return Native(ir, "f"), Native(*differentiate(ir, "f", 2, Mode.FORWARD))


@pytest.mark.parametrize("width", WIDTHS, ids=lambda width: width.suffix)
@pytest.mark.parametrize("name", FUNCTIONS)
def test_substitute(name, width):
    plain, derivative = compiled(name, width)
    expected, found, tangents = np.zeros((3, 2), width.dtype)
    direction = np.array([1, 0], width.dtype)
    for point in [(x, y) for x in POINTS for y in (2, -0.7)]:
        if name == "remquo" and math.isinf(point[0]):
            continue  # C leaves the quotient unspecified
        inputs = np.array(point, width.dtype)
        plain(inputs, expected)
        derivative(inputs, direction, found, tangents)
        np.testing.assert_array_equal(found, expected, str(point))
        assert np.isnan(expected[0]) or np.signbit(found[0]) == np.signbit(expected[0]), point

    derivative(np.array([-7.25, 2], width.dtype), direction, found, tangents)
    np.testing.assert_allclose(tangents, FUNCTIONS[name][1], rtol=4 * width.coarse_eps)
