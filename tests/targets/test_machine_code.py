import ctypes
import shutil

import pytest

from ad_ir.targets import cpu

SQUARE = """
@calls = global i64 0
declare double @square(double)
define double @helper(double %x) {
  store i64 1, ptr @calls
  %y = call double @square(double %x)
  ret double %y
}
define double @f(double %x) {
  %y = call double @helper(double %x)
  ret double %y
}
"""

LIBRARY = """
declare void @undefined()
define double @square(double %x) {
  %y = fmul double %x, %x
  ret double %y
}
define void @unused() {
  call void @undefined()
  ret void
}
"""

FOR_X86 = """
target triple = "x86_64-unknown-linux-gnu"
define double @f(double %x) "target-cpu"="x86-64" "target-features"="+sse2,-avx" {
  %y = fmul double %x, %x
  ret double %y
}
"""

UNARY = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)


def test_linked_functions_are_inlined_and_only_exports_and_variables_remain():
    module = cpu.compile_module(SQUARE, exported=["f"], link=[LIBRARY])
    assert [function.name for function in module.functions] == ["f"]
    loaded = cpu.load(module)
    assert UNARY(loaded.address("f"))(3.0) == 9.0
    assert ctypes.c_int64.from_address(loaded.address("calls")).value == 1
    with pytest.raises(cpu.TargetError, match="nothing named helper"):
        loaded.address("helper")


def test_an_unresolved_symbol_raises():
    with pytest.raises(cpu.TargetError, match="defines square"):
        cpu.load(cpu.compile_module(SQUARE, exported=["f"]))


@pytest.mark.parametrize(("name", "instruction"), [("", "\tmulsd"), ("haswell", "\tvmulsd")])
def test_the_chosen_cpu_overrides_the_modules_own(name, instruction):
    assert instruction in cpu.emit_assembly(cpu.compile_module(FOR_X86, exported=["f"], cpu=name), name)


@pytest.mark.parametrize(
    ("ir", "name", "message"),
    [
        (FOR_X86, "pentium9", "no CPU named pentium9"),
        (FOR_X86.replace("x86_64-unknown-linux-gnu", "wasm32-unknown-unknown"), "", "not that of a supported"),
    ],
)
def test_an_impossible_target_raises(ir, name, message, capfd):
    with pytest.raises(cpu.TargetError, match=message):
        cpu.compile_module(ir, exported=["f"], cpu=name)
    assert not capfd.readouterr().err


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a linker")
def test_a_shared_library_runs(tmp_path):
    path = tmp_path / "f.so"
    path.write_bytes(cpu.emit_shared_library(cpu.compile_module(SQUARE, exported=["f"], link=[LIBRARY])))
    assert UNARY(("f", ctypes.CDLL(str(path))))(4.0) == 16.0


def test_a_missing_linker_raises(monkeypatch):
    monkeypatch.setenv("CC", "no-such-linker")
    with pytest.raises(cpu.TargetError, match="needs a linker"):
        cpu.emit_shared_library(cpu.compile_module(SQUARE, exported=["f"]))
