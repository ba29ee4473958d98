"""Emits accesses to C structures by byte offset, and calls of functions by name."""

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
