import subprocess
import sys
import weakref

from ad_ir.ir import llvm

MODULES_IN_CYCLES = """
import gc
from ad_ir.ir import llvm
from ad_ir.targets import cpu
for _ in range(20):
    module = cpu.compile_module("define i8 @f() { ret i8 1 }", exported=["f"])
    cycle = [module, module.clone(), cpu.load(module)]
    cycle.append(cycle)
    del module, cycle
    gc.collect()
"""


def test_modules_in_a_garbage_cycle_are_collected_without_a_crash():
    assert subprocess.run([sys.executable, "-c", MODULES_IN_CYCLES]).returncode == 0


def test_a_context_is_released_after_its_last_module():
    module = llvm.parse("")
    context, clone = weakref.ref(module._context), module.clone()
    del module
    llvm.parse("")
    assert context() is clone._context and not clone._context.closed
    del clone
    llvm.parse("")
    assert context() is None
