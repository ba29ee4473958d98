"""What is taken out of a module for the differentiator."""

from ad_ir.frontends.native.excerpt import excerpt
from ad_ir.ir import llvm
from support.clang import compile_to_ir

MODULE = """
module asm "nop"
$callee = comdat any
@count = internal global i64 7, section "counters", align 16
@table = private constant [1 x ptr] [ptr @callee]
@unrelated = global ptr @bystander
define linkonce_odr void @callee() comdat { ret void }
define void @bystander() { ret void }
define ptr @f() {
  store i64 1, ptr @count
  ret ptr @table
}
"""


def excerpt_of(ir):
    module = llvm.read(ir)
    return llvm.to_llvm(excerpt(module, module.function("f")))


def test_it_has_what_the_function_reaches_and_owns_no_variable():
    part = excerpt_of(MODULE)
    assert [function.name for function in part.functions] == ["callee", "f"]
    assert [str(variable) for variable in part.global_variables] == [
        "@count = external global i64, align 16",
        "@table = available_externally constant [1 x ptr] [ptr @callee]",
    ]
    assert "module asm" not in str(part)


def test_debug_information_keeps_the_lines_and_drags_in_nothing():
    source = "int unrelated; int bystander(void) { return unrelated; }\n\ndouble f(double x) { return x * x; }"
    text = str(excerpt_of(compile_to_ir(source, "-g")))
    assert "unrelated" not in text and "bystander" not in text
    assert llvm.read(text).function("f").location.line == 3
