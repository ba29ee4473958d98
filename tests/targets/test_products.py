import ctypes
import itertools

import numpy as np
import pytest

from ad_ir.targets import cpu

EDGES = [0.0, -0.0, 1.5, -2.0, np.inf, -np.inf, np.nan]

LOOP = """
declare {type} @{primitive}.{suffix}({type}, {type})
define void @f(ptr noalias %a, ptr noalias %b, i64 %n) "no-nans-fp-math"="true" {{
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a.at = getelementptr inbounds {type}, ptr %a, i64 %i
  %b.at = getelementptr inbounds {type}, ptr %b, i64 %i
  %left = load {type}, ptr %a.at, align 4
  %right = load {type}, ptr %b.at, align 4
  %product = call {flags} {type} @{primitive}.{suffix}({type} %left, {type} {right})
  store {type} %product, ptr %a.at, align 4
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}}
"""


def compiled(primitive="ad.scale", type_="double", suffix="f64", flags="", right="%right"):
    ir = LOOP.format(primitive=primitive, type=type_, suffix=suffix, flags=flags, right=right)
    return cpu.compile_module(ir, exported=["f"])


@pytest.mark.parametrize("flags", ["", "fast"])
@pytest.mark.parametrize("primitive", ["ad.scale", "ad.product"])
@pytest.mark.parametrize(
    ("type_", "suffix", "dtype", "lanes"),
    [("double", "f64", np.float64, 1), ("float", "f32", np.float32, 1), ("<2 x double>", "v2f64", np.float64, 2)],
)
def test_a_zero_factor_wins_in_vector_code(primitive, flags, type_, suffix, dtype, lanes):
    a, b = np.array(list(itertools.product(EDGES, EDGES)) * 4, dtype).T.copy()
    with np.errstate(invalid="ignore"):
        expected = np.where((a == 0) | ((b == 0) & (primitive == "ad.product")), 0, a * b)
    module = compiled(primitive, type_, suffix, flags)
    loaded = cpu.load(module)
    function = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64)(loaded.address("f"))
    function(a.ctypes.data, b.ctypes.data, len(a) // lanes)
    np.testing.assert_array_equal(a, expected)
    assert "select <" in str(module)


@pytest.mark.parametrize("primitive", ["ad.scale", "ad.product"])
def test_only_a_finite_constant_needs_no_guard(primitive):
    assert "fcmp" not in str(compiled(primitive, right="3.0"))
    assert "fcmp" in str(compiled(primitive, right="0x7FF0000000000000"))


def test_safe_fast_math_flags_carry_over():
    assert "fmul reassoc nsz arcp contract afn" in str(compiled(flags="fast"))
