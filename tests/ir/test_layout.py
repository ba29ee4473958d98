"""Sizes and offsets, against LLVM's own."""

import ctypes
import random

import llvmlite.binding as binding
import pytest

from ad_ir.ir import llvm
from ad_ir.ir.types import F32, F64, I8, StructType
from support.machine_code import Compiled

LAYOUTS = {
    "default": "",
    "x86-64": "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    "aarch64": "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
}
SCALARS = [
    "i1",
    "i8",
    "i16",
    "i24",
    "i32",
    "i64",
    "i128",
    "i256",
    "half",
    "float",
    "double",
    "x86_fp80",
    "fp128",
    "ptr",
]


def random_type(generator, depth):
    kind = generator.choice(["scalar", "vector", *["array", "struct", "packed"] * (depth > 0)])
    if kind == "scalar":
        return generator.choice(SCALARS)
    if kind == "vector":
        return f"<{generator.choice([1, 2, 3, 4, 16])} x {generator.choice(SCALARS)}>"
    if kind == "array":
        return f"[{generator.randrange(4)} x {random_type(generator, depth - 1)}]"
    members = ", ".join(random_type(generator, depth - 1) for _ in range(generator.randrange(5)))
    return f"{{{members}}}" if kind == "struct" else f"<{{{members}}}>"


@pytest.mark.parametrize("description", LAYOUTS.values(), ids=LAYOUTS)
def test_random_types(description):
    generator = random.Random(0)
    variables = "".join(f"@v{number} = external global {random_type(generator, 3)}\n" for number in range(400))
    text = f'target datalayout = "{description}"\n{variables}'
    module, reference, data = llvm.read(text), llvm.parse(text), binding.create_target_data(description)
    for ours, theirs in zip(module.variables(), reference.global_variables, strict=True):
        type_, expected = ours.value_type, theirs.global_value_type
        assert module.layout.size(type_) == data.get_abi_size(expected), type_
        assert module.layout.alignment(type_) == data.get_abi_alignment(expected), type_
        for index in range(len(type_.members) if isinstance(type_, StructType) else 0):
            assert module.layout.offset(type_, index) == data.get_element_offset(expected, index), type_


def test_leaves_skip_padding_and_a_store_does_too():
    module = llvm.read("@a = external global { i8, [2 x { double, float }] }\n@b = external global x86_fp80")
    nested, extended = (variable.value_type for variable in module.variables())
    assert list(module.layout.leaves(nested)) == [(0, I8), (8, F64), (16, F32), (24, F64), (32, F32)]
    assert (module.layout.stored_size(extended), module.layout.size(extended)) == (10, 16)


def test_a_displacement_is_what_the_machine_adds():
    text = """
    %record = type { i8, [5 x { float, double }], i16 }
    define ptr @f(ptr %base, i64 %i, i64 %j) {
      %address = getelementptr %record, ptr %base, i64 %i, i32 1, i64 %j, i32 1
      ret ptr %address
    }"""
    module = llvm.read(text)
    constant, terms = module.layout.displacement(next(module.function("f").instructions()))
    indices = {"i": 7, "j": -2}
    moved = Compiled(text)("f", 4096, *indices.values(), returns=ctypes.c_int64) - 4096
    assert constant + sum(indices[index.name] * step for index, step in terms) == moved
