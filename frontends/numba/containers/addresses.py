"""Emits accesses to C structures by byte offset, and calls of functions by name."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils
from numba.core.cgutils import intp_t, voidptr_t

VOID = ir.VoidType()


def moved(builder: ir.IRBuilder, address: ir.Value, offset: int | ir.Value) -> ir.Value:
    return builder.gep(builder.bitcast(address, voidptr_t), [intp_t(offset) if isinstance(offset, int) else offset])


def field(builder: ir.IRBuilder, address: ir.Value, offset: int | ir.Value, kind: ir.Type) -> ir.Value:
    return builder.bitcast(moved(builder, address, offset), kind.as_pointer())


def load(builder: ir.IRBuilder, address: ir.Value, offset: int | ir.Value, kind: ir.Type = voidptr_t) -> ir.Value:
    return builder.load(field(builder, address, offset, kind))


def store(builder: ir.IRBuilder, address: ir.Value, offset: int | ir.Value, value: ir.Value) -> None:
    builder.store(value, field(builder, address, offset, value.type))


def spilled(builder: ir.IRBuilder, value: ir.Value) -> ir.Value:
    """The address of a copy of `value` on the stack."""
    return builder.bitcast(cgutils.alloca_once_value(builder, value), voidptr_t)


def call(builder: ir.IRBuilder, name: str, result: ir.Type, *args: ir.Value) -> ir.Value:
    plain = [builder.bitcast(arg, voidptr_t) if isinstance(arg.type, ir.PointerType) else arg for arg in args]
    function_type = ir.FunctionType(result, [arg.type for arg in plain])
    function = cgutils.get_or_insert_function(builder.module, function_type, name)
    return builder.call(builder.bitcast(function, function_type.as_pointer()), plain)


def part_of(builder: ir.IRBuilder, address: ir.Value, offset: ir.Value) -> ir.Value:
    """Like `moved`, for a part of an object that is laid out unlike the rest. Every access to it must come this way."""
    function, body = define(builder.module, "ad.container.part", voidptr_t, voidptr_t, intp_t)
    if body:
        function.attributes.update(["readnone", "nounwind", "willreturn"])  # llvmlite's `add` does not know the last
        body.ret(moved(body, *function.args))
    return call(builder, function.name, voidptr_t, address, offset)


def note_move(builder: ir.IRBuilder, destination: ir.Value, source: ir.Value, size: ir.Value) -> None:
    """Does nothing, but says that C code moves these bytes, so that their shadows follow."""
    function, body = define(builder.module, "ad.container.moves", VOID, voidptr_t, voidptr_t, intp_t)
    if body:
        body.ret_void()
    call(builder, function.name, VOID, destination, source, size)


def define(module: ir.Module, name: str, result: ir.Type, *parameters: ir.Type) -> tuple[ir.Function, Any]:
    """A function, with a builder for its body unless the module has that already."""
    function = cgutils.get_or_insert_function(module, ir.FunctionType(result, parameters), name)
    if not function.is_declaration:
        return function, None
    function.linkage = "linkonce_odr"
    return function, ir.IRBuilder(function.append_basic_block("entry"))
