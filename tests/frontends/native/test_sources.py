"""Reading and linking inputs."""

import random

import pytest

from ad_ir.frontends.native.input_lines import InputLines, without_lines
from ad_ir.frontends.native.sources import InputError, Source, link
from ad_ir.ir import llvm
from ad_ir.ir.printer import print_module
from ad_ir.ir.verifier import verify
from support.modules import SUM_OF_SINES


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_means_the_same_however_it_was_saved(encoding, newline):
    saved = Source.from_bytes("f.ll", SUM_OF_SINES.replace("\n", newline).encode(encoding))
    assert str(link([saved])) == str(llvm.parse(SUM_OF_SINES))
    assert InputLines([saved]).definition("f") == ("f.ll", 4)


def test_a_module_with_no_target_takes_that_of_the_others():
    arm, x86 = (Source(f"{name}.ll", f'target triple = "{name}-unknown-linux-gnu"') for name in ("aarch64", "x86_64"))
    assert link([Source("f.ll", SUM_OF_SINES), arm]).triple == "aarch64-unknown-linux-gnu"
    with pytest.raises(InputError, match=r"^x86_64\.ll: it is for x86_64"):
        link([arm, x86])


def test_damaged_text_gives_a_module_or_an_error_with_a_place():
    generator, words, accepted = random.Random(0), SUM_OF_SINES.split(" "), 0
    for _ in range(500):
        damaged = list(words)
        damaged[generator.randrange(len(words))] = generator.choice(["", *words])
        try:
            module = link([Source.from_text("f.ll", " ".join(damaged))])
        except InputError as error:
            assert str(error).startswith("f.ll:") and "\n" not in str(error)
        else:
            accepted += 1
            verify(llvm.read(str(module)).function("f"))
    assert 0 < accepted < 500


def test_lines_of_the_input_stand_in_for_debug_information_and_go_again():
    text = """@g = constant [8 x i8] c" !dbg !0"

    define i8 @f(i8 %x) {
      ; add
      %a = add i8 %x, 1

      %b = load i8, ptr getelementptr (i8, ptr @g, i64 1)
      br label %next
    next: %c = add i8 %a, %b
      ret i8 %c
    }"""
    module = llvm.read(text)
    InputLines([Source("f.ll", text)]).annotate(module.function("f"))
    annotated = str(llvm.to_llvm(module))
    lines = [(item.op, item.location.line) for item in llvm.read(annotated).function("f").instructions()]
    assert lines == [("getelementptr", 3), ("add", 5), ("load", 7), ("br", 8), ("add", 9), ("ret", 10)]
    plain = print_module(llvm.read(without_lines(annotated)))
    assert 'c" !dbg !0"' in plain and "!DI" not in plain
