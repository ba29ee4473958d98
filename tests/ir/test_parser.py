"""What the parser makes of a module. That it loses nothing is the matter of `test_round_trip`."""

import math

import pytest

from ad_ir._diagnostics import Location
from ad_ir.ir import llvm
from ad_ir.ir.module import leave_comdat, symbols_in
from ad_ir.ir.printer import print_module
from ad_ir.ir.tokens import UnreadableIR
from ad_ir.ir.types import F32, F64, I1, I64, PTR, VOID, sequence_type, struct_type
from support.clang import compile_to_ir

LOOP = """
define double @sum(ptr noalias %x, i64 %n) nounwind "key"="value" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %address = getelementptr inbounds double, ptr %x, i64 %i
  %value = load double, ptr %address, align 8
  %next = add nuw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret double %value
}
"""


def instructions(parameters, body, before=""):
    return list(
        llvm.read(f"{before}\ndefine void @f({parameters}) {{\n{body}\nret void\n}}").function("f").instructions()
    )


def test_a_signature_is_read_without_the_body():
    function = llvm.read(LOOP).function("sum")
    assert function.return_type is F64
    parameters = [(item.type, item.name, item.attributes) for item in function.parameters]
    assert parameters == [(PTR, "x", ("noalias",)), (I64, "n", ())]
    assert function.attributes == ["nounwind", '"key"="value"']
    assert function.body_text is not None


def test_operands_and_targets_are_the_objects_that_they_name():
    function = llvm.read(LOOP).function("sum")
    entry, loop, done = function.blocks
    counter, address, value, following, more, branch = loop.instructions
    assert counter.incoming(entry).value == 0
    assert counter.incoming(loop) is following
    assert (address.operands, address.element, address.flags) == ([function.parameters[0], counter], F64, ("inbounds",))
    assert (more.predicate, more.type) == ("slt", I1)
    assert (branch.operands, branch.targets) == ([more], [loop, done])
    assert done.terminator.operands == [value]


def test_an_unnamed_entry_block_is_the_one_that_phis_name():
    function = llvm.read("define i8 @f(i8, i8 %x, i8) {\nbr label %3\n3:\n%4 = phi i8 [%1, %2]\nret i8 %4\n}").function(
        "f"
    )
    entry, following = function.blocks
    assert following.instructions[0].incoming(entry) is function.parameters[2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("%r = fcmp olt <4 x float> %v, %v", sequence_type(I1, 4, True)),
        ("%r = extractelement <4 x float> %v, i32 1", F32),
        ("%r = shufflevector <4 x float> %v, <4 x float> %v, <2 x i32> zeroinitializer", sequence_type(F32, 2, True)),
        ("%r = getelementptr float, ptr %p, <2 x i64> zeroinitializer", sequence_type(PTR, 2, True)),
        ("%r = extractvalue { i8, [2 x double] } undef, 1, 0", F64),
        ("%r = cmpxchg ptr %p, i64 0, i64 1 seq_cst seq_cst", struct_type([I64, I1])),
        ("%r = atomicrmw fadd ptr %p, float 1.0 monotonic", F32),
        ("%r = call double (i64, ...) %p(i64 1, float 2.0)", F64),
        ("store float 1.0, ptr %p", VOID),
    ],
)
def test_result_types(text, expected):
    assert instructions("<4 x float> %v, ptr %p", text)[0].type is expected


@pytest.mark.parametrize(
    ("constant", "value"),
    [
        ("double 0.1", 0.1),
        ("float 0x3FB99999A0000000", 0.10000000149011612),
        ("double 0xFFF0000000000000", -math.inf),
        ("i8 255", -1),
        ("i1 true", 1),
        ("i128 18446744073709551616", 2**64),
    ],
)
def test_constants_have_their_values(constant, value):
    assert instructions("ptr %p", f"store {constant}, ptr %p")[0].operands[0].value == value


def test_a_splat_has_every_member():
    vector = instructions("ptr %p", "store <3 x double> splat (double 2.5), ptr %p")[0].operands[0]
    assert [member.value for member in vector.members] == [2.5] * 3


def test_a_constant_expression_becomes_instructions_of_the_entry_block():
    body = "br label %later\nlater:\nstore i64 ptrtoint (ptr getelementptr (i8, ptr @g, i64 8) to i64), ptr @g"
    address, number, jump, store, _ = instructions("", body, before="@g = global [2 x i64] zeroinitializer")
    assert [item.op for item in (address, number, jump)] == ["getelementptr", "ptrtoint", "br"]
    assert (address.operands[0].name, number.operands, store.operands[0]) == ("g", [address], number)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("indirectbr ptr %p, [label %next]\nnext:", "`indirectbr` is not supported"),
        ('call void %p() [ "deopt"(i32 1) ]', "operand bundles"),
    ],
)
def test_an_unsupported_body_passes_through_until_it_is_asked_for(body, message):
    text = f"define void @f(ptr %p) {{\n{body}\nret void\n}}"
    module = llvm.read(text)
    assert str(llvm.parse(print_module(module))) == str(llvm.parse(text))
    with pytest.raises(UnreadableIR, match=message):
        list(module.function("f").instructions())


def test_reachability_follows_initialisers_and_ignores_strings():
    module = llvm.read("""
        @text = constant [7 x i8] c"@unused"
        @table = constant [2 x ptr] [ptr @"a b", ptr @text]
        declare void @unused()
        declare void @"a b"()
        define ptr @f() { ret ptr @table }
    """)
    assert {symbol.name for symbol in module.reachable(["f"])} == {"f", "table", "a b", "text"}
    assert symbols_in('call void @g(ptr @"x y"), !note !{!"@z"}') == ["g", "x y"]


def test_leaving_a_comdat_keeps_the_section():
    module = llvm.read('$"a)" = comdat any\ndefine void @f() section "comdat" comdat($"a)") align 8 { ret void }')
    leave_comdat(module.function("f"))
    assert module.function("f").suffix.split() == ["section", '"comdat"', "align", "8"]


def test_an_inlined_instruction_has_the_line_of_its_own_source():
    source = '#line 10 "inner.h"\nstatic double g(double x) { return x * x; }\n'
    source += '#line 20 "outer é.c"\ndouble f(double x) {\n return g(x) / 3; }\n'
    function = llvm.read(compile_to_ir(source, "-O1", "-g")).function("f")
    places = {item.op: item.location for item in function.instructions()}
    assert function.location == Location("outer é.c", 20)
    assert (places["fmul"], places["fdiv"]) == (Location("inner.h", 10), Location("outer é.c", 21))
