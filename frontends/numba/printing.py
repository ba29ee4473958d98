"""`print`, outlined, so that its calls into Python can be modelled as one call that carries no derivative."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba.core import types
from numba.core.typing import Signature
from numba.cpython.printimpl import print_varargs_impl


def call_outlined_print(
    context: Any, signature: Signature, builder: ir.IRBuilder, args: Sequence[ir.Value]
) -> ir.Value:
    # A literal is printed from its type, and numba does not always pass a value of that type.
    variable = [index for index, kind in enumerate(signature.args) if not isinstance(kind, types.Literal)]
    packer = context.get_arg_packer([signature.args[index] for index in variable])
    function_type = ir.FunctionType(ir.VoidType(), packer.argument_types)
    function = ir.Function(builder.module, function_type, builder.module.get_unique_name("ad.inert.print"))
    function.linkage = "internal"
    function.attributes.add("noinline")
    body = ir.IRBuilder(function.append_basic_block("entry"))
    values = dict(zip(variable, packer.from_arguments(body, function.args), strict=True))
    print_varargs_impl(context, body, signature, [values.get(index) for index in range(len(args))])
    body.ret_void()

    builder.call(function, packer.as_arguments(builder, [args[index] for index in variable]))
    return context.get_dummy_value()
