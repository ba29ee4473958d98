"""A derivative is ordinary IR, and can be differentiated again."""

import numpy as np
import pytest

from ad_ir.passes import Mode
from support.derivatives import compiled, derive

# p[i] = p[i] * p[i - 1] in place, and the last is returned: the product of all.
LOOP = """
define double @f(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %before = getelementptr double, ptr %at, i64 -1
  %x = load double, ptr %at
  %y = load double, ptr %before
  %product = fmul double %x, %y
  store double %product, ptr %at
  %next = add nsw i64 %i, 1
  %within = icmp slt i64 %next, %n
  %small = fcmp olt double %product, 1.0e9
  %both = and i1 %within, %small
  br i1 CONDITION, label %loop, label %done
done:
  ret double %product
}
"""

POINT, DIRECTION = np.array([2.0, 0.0, 3.0, 5.0]), np.array([1.0, -2.0, 0.5, 4.0])
HESSIAN = np.array([[(i != j) * np.delete(POINT, [i, j]).prod() for i in range(4)] for j in range(4)])
GRADIENT = np.array([np.delete(POINT, i).prod() for i in range(4)])

loops = pytest.mark.parametrize("condition", ["%within", "%both"], ids=["counted", "uncounted"])


def second(condition, mode):
    first = derive(LOOP.replace("CONDITION", condition), "f", "dup const", name="gradient")
    assert "@ad.allocate" in first.ir
    return compiled(derive(first.ir, "gradient", "dup dup const const", mode))


@loops
def test_reverse_over_reverse(condition):
    point, gradient, of_point, of_gradient = POINT.copy(), np.zeros(4), np.zeros(4), DIRECTION.copy()
    second(condition, Mode.REVERSE)("d", point, of_point, gradient, of_gradient, 4, 1.0, 0.0)
    np.testing.assert_array_equal(point, POINT.cumprod())
    np.testing.assert_array_equal(gradient, GRADIENT)
    np.testing.assert_array_equal(of_point, HESSIAN @ DIRECTION)


@loops
def test_forward_over_reverse(condition):
    gradient, of_gradient, of_result = np.zeros(4), np.zeros(4), np.zeros(1)
    second(condition, Mode.FORWARD)("d", POINT.copy(), DIRECTION.copy(), gradient, of_gradient, 4, 1.0, of_result)
    np.testing.assert_array_equal(of_gradient, HESSIAN @ DIRECTION)
    assert of_result[0] == GRADIENT @ DIRECTION
