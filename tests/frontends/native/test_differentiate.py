"""`ad.differentiate`: what it takes, what it raises, and how the derivative lives with the rest of the module."""

import ctypes
import subprocess
import sys
from functools import partial

import llvmlite.binding as binding
import numpy as np
import pytest
from numpy.testing import assert_allclose

import ad_ir as ad
from ad_ir.ir import llvm
from support.machine_code import Compiled
from support.modules import CALLS_MYSTERY, INVALID_WITH_DEBUG_INFORMATION, SUM_OF_SINES, check_sum_of_sines

FORMS = {
    "text": lambda path: SUM_OF_SINES,
    "bytes": lambda path: path.read_bytes(),
    "bitcode": lambda path: llvm.parse(SUM_OF_SINES).as_bitcode(),
    "path": lambda path: path,
    "file name": str,
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_each_form_of_module(form, tmp_path):
    path = tmp_path / "f.ll"
    path.write_text(SUM_OF_SINES, encoding="utf-8")
    check_sum_of_sines(partial(Compiled(ad.differentiate(form(path), "f")), "f_grad"))


def test_an_llvmlite_module_is_left_as_it_is():
    module = binding.parse_assembly(SUM_OF_SINES)
    before = str(module)
    ir = ad.differentiate(module, "f")
    assert str(module) == before
    check_sum_of_sines(partial(Compiled(ir), "f_grad"))


@pytest.mark.parametrize("activity", ["dup,const,const", ("dup", "const", "const")])
def test_activity_and_mode(activity):
    x, dx, tangent = np.array([0.5, 2.0]), np.array([1.0, -3.0]), np.zeros(1)
    Compiled(ad.differentiate(SUM_OF_SINES, "f", activity, mode="forward"))("f_tangent", x, dx, 2, 0.3, tangent)
    assert_allclose(tangent, 0.3 * np.cos(0.3 * x) @ dx)


@pytest.mark.parametrize(
    ("module", "options", "error", "message"),
    [
        (SUM_OF_SINES, {"mode": "split"}, ValueError, "mode must be"),
        (SUM_OF_SINES, {"activity": "dup"}, ValueError, "^<module>:4: .* one activity for each"),
        ("", {}, ValueError, "empty"),
        ("missing.ll", {}, ValueError, "^missing.ll: cannot read it"),
        (INVALID_WITH_DEBUG_INFORMATION, {}, ValueError, "^<module>: the IR is not valid: Only PHI"),
        (llvm.parse(SUM_OF_SINES).as_bitcode()[:200], {}, ValueError, "bitcode is damaged"),
        (42, {}, TypeError, "not int"),
        (CALLS_MYSTERY, {}, ad.DifferentiationError, "^<module>:5: .*mystery"),
    ],
    ids=["mode", "activity", "empty", "missing", "fatal to LLVM", "truncated", "type", "refusal"],
)
def test_errors(module, options, error, message):
    with pytest.raises(error, match=message):
        ad.differentiate(module, "f", **options)


def test_numba_is_not_imported():
    script = "import sys, ad_ir as ad; print('@f_grad' in ad.differentiate(sys.argv[1], 'f'), 'numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, SUM_OF_SINES], text=True) == "True False\n"


def test_variables_are_shared_and_keep_their_linkage():
    module = """
    @0 = private constant double 3.0
    @calls = internal global i64 0
    define double @f(double %x) {
      %before = load i64, ptr @calls
      %after = add i64 %before, 1
      store i64 %after, ptr @calls
      %count = sitofp i64 %after to double
      %three = load double, ptr @0
      %factor = fmul double %three, %count
      %y = fmul double %x, %factor
      ret double %y
    }"""
    ir = ad.differentiate(module, "f")
    assert "@0 = private constant" in ir and "@calls = internal global" in ir
    run, dx = Compiled(ir), np.zeros(1)
    assert [run("f", 1.0), run("f_grad", 1.0, dx, 1.0), run("f", 1.0)] == [3.0, 6.0, 9.0]
    assert dx[0] == 6.0


def test_a_function_has_one_address():
    module = """
    define internal void @marker() { ret void }
    define ptr @address() { ret ptr @marker }
    define double @f(double %x, ptr %choice) {
      %chosen = icmp eq ptr %choice, @marker
      %factor = select i1 %chosen, double 2.0, double 5.0
      %y = fmul double %x, %factor
      ret double %y
    }"""
    run, dx = Compiled(ad.differentiate(module, "f", "out,const")), np.zeros(1)
    assert run("f_grad", 1.0, dx, ctypes.c_void_p(run("address", returns=ctypes.c_void_p)), 1.0) == 2.0
    assert dx[0] == 2.0


def test_a_function_may_not_call_its_own_derivative():
    module = "declare void @f_grad()\ndefine void @f() {\ncall void @f_grad()\nret void\n}"
    with pytest.raises(ValueError, match="f calls f_grad, its own derivative"):
        ad.differentiate(module, "f")


def test_a_module_takes_several_derivatives():
    ir = ad.differentiate(SUM_OF_SINES + SUM_OF_SINES.replace("@f", "@g").replace("declare", ";"), "f")
    run = Compiled(ad.differentiate(ir, "g"))
    check_sum_of_sines(partial(run, "f_grad"))
    check_sum_of_sines(partial(run, "g_grad"))
