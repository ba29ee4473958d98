"""The warning about an input that reaches the result only through comparisons."""

import warnings

import pytest

import ad_ir as ad
from support.modules import SUM_OF_SINES
from support.surveys import line_of

BISECTION = """define double @f(double %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %low = phi double [ 0.0, %entry ], [ %new.low, %loop ]
  %step = phi double [ 8.0, %entry ], [ %half, %loop ]
  %half = fmul double %step, 0.5
  %middle = fadd double %low, %half
  %square = fmul double %middle, %middle
  %excess = fsub double %square, %p
  %test = fcmp ogt double %excess, 0.0
  %new.low = select i1 %test, double %low, double %middle
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, 50
  br i1 %more, label %loop, label %done
done:
  ret double %new.low
}
"""


def branching(taken, end="ret double %y", passed="%x"):
    """`taken` runs if `passed` is positive. `p[0]` is `x`."""
    return f"""declare void @abort() noreturn
declare i32 @putchar(i32)
define double @f(ptr noalias %p, double %y, ptr noalias %out) {{
entry:
  %x = load double, ptr %p
  %floor = call double @llvm.floor.f64(double %x)
  %test = fcmp ogt double {passed}, 0.0
  br i1 %test, label %taken, label %done
taken:
  {taken}
  br label %done
done:
  {end}
}}
"""


WRITES = "store double %y, ptr %out"


def warned(text, activity=None, mode="reverse"):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        ad.differentiate(text, "f", activity, mode=mode)
    assert all(item.category is ad.HiddenDependenceWarning for item in caught)
    return [(str(item.message).split()[0], item.lineno) for item in caught]


@pytest.mark.parametrize("mode", ["reverse", "forward"])
def test_bisection_is_warned_of(mode):
    assert warned(BISECTION, mode=mode) == [("p", line_of("fcmp", BISECTION))]


def test_so_is_an_array_that_only_decides_what_is_written():
    text = branching(WRITES)
    assert warned(text) == [("p", line_of("fcmp", text))]


@pytest.mark.parametrize(
    ("text", "activity"),
    [
        (SUM_OF_SINES, None),
        (BISECTION, "const"),
        (branching("store double %x, ptr %out"), None),
        (branching("call void @abort()"), None),
        (branching("call i32 @putchar(i32 33)"), None),
        (branching(WRITES), "dup,const,const"),
        (branching("store double %y, ptr %p"), None),
        (branching(WRITES, end="ret double %floor"), None),
        (branching(WRITES, passed="%y"), None),
    ],
    ids=[
        "no comparison",
        "a constant",
        "its value is used too",
        "a check of the input",
        "a message",
        "what it decides is not differentiated",
        "an output",
        "it is also rounded",
        "unused",
    ],
)
def test_ordinary_code_is_not(text, activity):
    assert warned(text, activity) == []
