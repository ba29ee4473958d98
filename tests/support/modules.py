"""Small modules of IR for the tests of `ad-opt` and `ad.differentiate`, which thus need no clang."""

import numpy as np
from numpy.testing import assert_allclose

SUM_OF_SINES = """; f(x, n, a) = the sum of sin(a * x[i]), for n > 0 (à la carte)
declare double @sin(double)

define double @f(ptr %x, i64 %n, double %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi double [ 0.0, %entry ], [ %total, %loop ]
  %address = getelementptr double, ptr %x, i64 %i
  %value = load double, ptr %address
  %angle = fmul double %a, %value
  %term = call double @sin(double %angle)
  %total = fadd double %sum, %term
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret double %total
}
"""

CALLS_MYSTERY = """declare double @mystery(double)

define double @f(double %x) {
  %square = fmul double %x, %x
  %y = call double @mystery(double %square)
  ret double %y
}
"""
"""The call is on line 5."""

INVALID_WITH_DEBUG_INFORMATION = """define double @f(double %x) {
  %y = fadd double %y, %x
  ret double %y
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
"""
"""LLVM's parser ends its process on this."""


def check_sum_of_sines(f_grad) -> None:
    """`f_grad` returns the value, and adds the seeded gradient to what the shadows hold."""
    x, a, seed = np.linspace(-1.0, 2.0, 11), 0.7, 3.0
    dx, da = np.ones_like(x), np.ones(1)
    assert_allclose(f_grad(x, dx, len(x), a, da, seed), np.sin(a * x).sum(), rtol=1e-13)
    assert_allclose(dx, 1 + seed * a * np.cos(a * x), rtol=1e-13)
    assert_allclose(da, 1 + seed * x @ np.cos(a * x), rtol=1e-13)
